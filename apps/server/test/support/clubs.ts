import { connect, newToken } from '@tenk/client'
import type { Club, CreatedClub, RealDiceGame } from '@tenk/protocol'
import type { RulesChoice } from '@tenk/rules'
import { expect, onTestFinished } from 'vitest'
import { inStep, must, playOut, roomOf, type Device } from './table.ts'

export const SHORT = { preset: 'classic', target: 1000, opening: 0 } as const

/** A player who talks to a server's routes. */
export class Caller {
  /** Their id in the club that they joined last. */
  id = ''

  constructor(
    readonly url: string,
    readonly name: string,
    readonly token = newToken(),
  ) {}

  /** The same player, at another server. */
  at(url: string): Caller {
    return Object.assign(new Caller(url, this.name, this.token), { id: this.id })
  }

  fetch(method: string, path: string, body?: object) {
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' }
    return fetch(`${this.url}api/${path}`, { method, headers, body: JSON.stringify(body) })
  }

  /** The status, followed by the code if it is a refusal. */
  async attempt(method: string, path: string, body?: object): Promise<string> {
    const response = await this.fetch(method, path, body)
    const text = await response.text()
    return response.ok ? `${response.status}` : `${response.status} ${JSON.parse(text).code}`
  }

  async must<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await this.fetch(method, path, body)
    const text = await response.text()
    expect(response.ok, `${method} ${path}: ${text}`).toBe(true)
    return (text === '' ? undefined : JSON.parse(text)) as T
  }

  async join({ code, invite }: CreatedClub, name = this.name): Promise<string> {
    const path = `clubs/${code}/members`
    this.id = (await this.must<{ id: string }>('POST', path, { name, invite })).id
    return this.id
  }

  see({ code }: { code: string }): Promise<Club> {
    return this.must('GET', `clubs/${code}`)
  }

  /** The standings of all time, as `{ name: [games, wins] }`. */
  async tally(club: { code: string }) {
    const { members, standings } = await this.see(club)
    const nameOf = (member: string) => members.find(({ id }) => id === member).name
    return Object.fromEntries(standings.map((it) => [nameOf(it.member), [it.games, it.wins]]))
  }

  /** Puts in a game with real dice, which the first of `players` won. Gives the pad's id for it. */
  async enter(
    { code }: CreatedClub,
    players: (Caller | string)[],
    more: Partial<RealDiceGame> = {},
  ) {
    const id = crypto.randomUUID()
    await this.must('PUT', `clubs/${code}/real-dice/${id}`, { ...realDice(players), ...more })
    return id
  }
}

/** A string is a guest's name. Each has 1,000 points fewer than the one before. */
export const realDice = (players: (Caller | string)[]): RealDiceGame => ({
  players: players.map((it, place) => ({
    ...(typeof it === 'string' ? { name: it } : { name: it.name, member: it.id }),
    score: 10_000 - 1000 * place,
  })),
  winner: 0,
})

/** A club that the first of these people made and all have joined, on these servers in turn. */
export async function clubOf(urls: string | string[], names: string[], more: object = {}) {
  const servers = [urls].flat()
  const people = names.map((name, at) => new Caller(servers[at % servers.length], name))
  const club = await people[0].must<CreatedClub>('POST', 'clubs', { name: 'The Family', ...more })
  for (const person of people) await person.join(club)
  return { club, people, path: `clubs/${club.code}` }
}

/** A table that the first of `people` opens, perhaps in a club, and at which all sit down. */
export async function tableOf(people: Caller[], club?: CreatedClub, rules: RulesChoice = SHORT) {
  const { code } = await people[0].must<{ code: string }>('POST', 'rooms', {
    rules,
    club: club?.code,
  })
  const devices: Device[] = []
  for (const { url, token, name } of people) {
    // A guest of a club's table comes by its link.
    const key = devices[0]?.state.room?.key
    const device = Object.assign(connect({ url, room: code, token, key }), { token })
    onTestFinished(() => device.close())
    await device.until(({ status }) => status === 'online')
    await must(device, { type: 'sit', name })
    await expect.poll(() => device.notebook.read().at(-1)?.stir, { interval: 1 }).toBeDefined()
    devices.push(device)
  }
  await inStep(devices)
  return { code, devices }
}

export async function startGame(devices: Device[]) {
  await must(devices[0], { type: 'start' })
  await inStep(devices)
}

/** Plays the game that is on to its end, and gives its id and its winner's name. */
export async function finishGame(devices: Device[]) {
  await playOut(devices)
  const { id, seats, winner } = devices[0].state.game
  return { id, winner: roomOf(devices[0]).seats.find((seat) => seat.id === seats[winner]).name }
}

export async function playGame(devices: Device[]) {
  await startGame(devices)
  return finishGame(devices)
}
