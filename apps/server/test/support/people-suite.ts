import type { Club, CreatedClub, PastGames, Profile } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { Caller, clubOf, playGame, tableOf } from './clubs.ts'
import { appFor } from './table.ts'

const STEPS = 70
const NAMES = ["D'Arcy", 'Mary Ann', 'Eve', 'Finn']

interface Played {
  id: string
  won: boolean
  /** What the seat was called, which the record must go on saying until its human is erased. */
  seat: string
}

/** What the test knows without asking the server. */
interface Human {
  name: string
  games: Played[]
  members: string[]
}
interface Household {
  devices: Caller[]
  humans: Human[]
}

/** The same name as another keyboard would give it. */
const retyped = (name: string) => name.toUpperCase().replace("'", '’').replace(' ', '  ')

class World {
  private readonly homes: Household[]
  private readonly erased: Played[] = []
  /** Their records keep the seat of whoever sat there. */
  private readonly given = new Set<string>()
  private names = 0

  constructor(
    private seed: number,
    private readonly organiser: Caller,
    private readonly club: CreatedClub,
  ) {
    const devices = Array.from({ length: 5 }, () => new Caller(organiser.url, ''))
    this.homes = devices.map((device) => ({ devices: [device], humans: [] }))
  }

  async step(): Promise<void> {
    const home = this.pick(this.homes)
    const other = this.pick(this.homes.filter((it) => it !== home))
    const human = this.pick(home.humans)
    const second = this.pick(home.humans.filter((it) => it !== human))
    const device = this.pick(home.devices)
    const steps = [
      () => this.arrive(home, device),
      other && (() => this.link(home, other)),
      home.devices.length > 1 && (() => this.unlink(home)),
      ...(human ? Array(3).fill(() => this.play(device, human)) : []),
      human && (() => this.rename(device, human)),
      human && other && (() => this.move(home, human, other)),
      human && (() => (this.pick([true, false]) ? this.erase(home, human) : this.eraseAll(home))),
      second && (() => this.merge(home, human, second)),
      second && human.games.length > 0 && (() => this.give(device, human, second)),
    ]
    await this.pick(steps.filter(Boolean))()
  }

  async check(): Promise<void> {
    const { standings } = await this.organiser.must<Club>('GET', `clubs/${this.club.code}`)
    for (const { devices, humans } of this.homes) {
      const device = this.pick(devices)
      const { people } = await device.must<Profile>('GET', 'me/profile')
      expect(people.map(({ name }) => name).sort()).toEqual(humans.map(({ name }) => name).sort())
      for (const human of humans) {
        const path = `me/games?person=${await this.idOf(device, human)}`
        const { games } = await device.must<PastGames>('GET', path)
        expect(games.map(({ id }) => id).sort()).toEqual(human.games.map(({ id }) => id).sort())
        const lines = standings.filter((it) => human.members.includes(it.member) && it.games > 0)
        const recount = { games: games.length, wins: human.games.filter(({ won }) => won).length }
        expect(lines).toMatchObject(games.length > 0 ? [recount] : [])
      }
      const seen = await device.attempt('GET', `clubs/${this.club.code}`)
      expect(seen === '200').toBe(humans.length > 0)
    }
  }

  async checkRecords(): Promise<void> {
    const kept = this.homes.flatMap(({ humans }) => humans.flatMap(({ games }) => games))
    for (const game of [...kept, ...this.erased].filter(({ id }) => !this.given.has(id))) {
      const record = JSON.stringify(await this.organiser.must('GET', `games/${game.id}`))
      expect(record.includes(game.seat), game.seat).toBe(kept.includes(game))
    }
  }

  private async arrive(home: Household, device: Caller) {
    const free = NAMES.filter((name) => home.humans.every((it) => it.name !== name))
    const human = { name: this.pick(free) ?? this.newName(), games: [], members: [] }
    await device.must('POST', 'me/people', { name: human.name })
    const joiner = { name: this.newName(), person: await this.idOf(device, human) }
    const { invite } = await this.organiser.see(this.club)
    const path = `clubs/${this.club.code}/members`
    const { id } = await device.must<{ id }>('POST', path, { ...joiner, invite })
    home.humans.push({ ...human, members: [id] })
  }

  private async play({ url, token }: Caller, human: Human) {
    const seat = this.pick([human.name, retyped(human.name)])
    const { devices } = await tableOf([this.organiser, new Caller(url, seat, token)], this.club)
    const { id, winner } = await playGame(devices)
    for (const device of devices) device.close()
    human.games.push({ id, won: winner === seat, seat })
  }

  private async rename(device: Caller, human: Human) {
    const path = `me/people/${await this.idOf(device, human)}`
    human.name = this.newName()
    await device.must('PUT', path, { name: human.name })
  }

  private async link(home: Household, into: Household) {
    const { key } = await into.devices[0].must<{ key }>('POST', 'me/links')
    await home.devices[0].must('POST', 'me/links/claim', { key })
    for (const human of home.humans) this.welcome(into, human)
    into.devices.push(...home.devices)
    this.homes.splice(this.homes.indexOf(home), 1)
  }

  private async unlink(home: Household) {
    const device = home.devices.pop()
    const { devices } = await device.must<{ devices }>('GET', 'me/devices')
    await home.devices[0].must('DELETE', `me/devices/${devices[0].id}`)
    this.homes.push({ devices: [device], humans: [] })
  }

  private async move(home: Household, human: Human, into: Household) {
    const { key } = await this.ask<{ key }>(home, human, 'move')
    await into.devices[0].must('POST', 'me/links/claim', { key })
    home.humans = home.humans.filter((it) => it !== human)
    this.welcome(into, human)
  }

  private async merge(home: Household, human: Human, into: Human) {
    await this.ask(home, human, 'merge', { into: await this.idOf(home.devices[0], into) })
    home.humans = home.humans.filter((it) => it !== human)
    this.welcome(home, { ...human, name: into.name })
  }

  private async give(device: Caller, human: Human, to: Human) {
    const game = human.games.pop()
    const { games } = await device.must<PastGames>(
      'GET',
      `me/games?person=${await this.idOf(device, human)}`,
    )
    const [place] = games.find(({ id }) => id === game.id).you
    await device.must('PUT', `me/games/${game.id}/person`, {
      place,
      person: await this.idOf(device, to),
    })
    to.games.push(game)
    this.given.add(game.id)
  }

  private async erase(home: Household, human: Human) {
    await this.ask(home, human, 'erase')
    home.humans = home.humans.filter((it) => it !== human)
    this.erased.push(...human.games)
  }

  private async eraseAll(home: Household) {
    await home.devices[0].must('DELETE', 'me')
    this.erased.push(...home.humans.flatMap(({ games }) => games))
    const afresh = home.devices.map((device) => ({ devices: [device], humans: [] }))
    this.homes.splice(this.homes.indexOf(home), 1, ...afresh)
  }

  /** People of the same name are one. */
  private welcome(home: Household, human: Human) {
    const same = home.humans.find(({ name }) => name === human.name)
    if (!same) home.humans.push(human)
    same?.games.push(...human.games)
    same?.members.push(...human.members)
  }

  private async ask<T>({ devices: [device] }: Household, human: Human, what: string, body = {}) {
    return device.must<T>('POST', `me/people/${await this.idOf(device, human)}/${what}`, body)
  }

  private async idOf(device: Caller, { name }: Pick<Human, 'name'>) {
    const { people } = await device.must<Profile>('GET', 'me/profile')
    return people.find((it) => it.name === name).id
  }

  private newName() {
    return `Name ${++this.names}x`
  }

  private pick<T>(items: T[]): T {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0
    return items[Math.floor((this.seed / 2 ** 32) * items.length)]
  }
}

export const peopleSuite = (seeds: number[], env = async () => ({})) =>
  test.each(seeds)(
    'whatever is done to people, each game is its human’s, and standings equal a recount (seed %i)',
    async (seed) => {
      const { url } = await appFor({ env: await env() })
      const { club, people } = await clubOf(url, ['Organiser'])
      const world = new World(seed, people[0], club)
      for (let step = 0; step < STEPS; step++) {
        await world.step()
        await world.check()
      }
      await world.checkRecords()
    },
  )
