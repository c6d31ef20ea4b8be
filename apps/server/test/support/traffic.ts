import { fetchRecord } from '@tenk/client'
import type { ClubGame, ClubGames, HeadToHead, PeriodStandings } from '@tenk/protocol'
import { verifyRecord, type GameRecord, type Move } from '@tenk/rules'
import { expect } from 'vitest'
import { clubOf, tableOf, type Caller } from './clubs.ts'
import { codeOf, gameOf, must, playOn, roomOf, type Device } from './table.ts'

const RULES = { preset: 'tenk', target: 2000 } as const
const MOVES_PER_CHAT = 3

/** One room that plays game after game without a pause, and notes all that it is told. */
class BusyRoom {
  accepted = 0
  private readonly games = new Map<string, { accepted: object[]; seen: Move[] }>()
  private readonly said: string[] = []
  private readonly heard = new Map<number, string>()
  private readonly unexpected: string[] = []
  private playing = Promise.resolve()
  private stopping = false

  constructor(
    readonly code: string,
    readonly devices: Device[],
  ) {}

  private notes(id: string) {
    if (!this.games.has(id)) this.games.set(id, { accepted: [], seen: [] })
    return this.games.get(id)
  }

  start() {
    for (const device of this.devices) {
      device.subscribe(({ game, chat }) => {
        if (game?.last) this.notes(game.id).seen.push(game.last)
        for (const { id, text } of chat) this.heard.set(id, text)
      })
    }
    this.playing = this.play()
  }

  private async play() {
    const [host] = this.devices
    while (!this.stopping) {
      const previous = roomOf(host).gameId
      await must(host, { type: 'start' })
      const started = this.devices.map((it) => it.until(({ game }) => game && game.id !== previous))
      await Promise.all(started)
      await Promise.all(this.devices.map((device) => this.playAs(device, gameOf(device).id)))
    }
  }

  private playAs(device: Device, gameId: string) {
    return playOn(device, async ({ type, step, hold }, answer) => {
      if (!answer.ok) return this.unexpected.push(answer.code)
      this.notes(gameId).accepted.push({ step: step + 1, type, hold })
      if (++this.accepted % MOVES_PER_CHAT > 0) return
      // A move is also guarded by its step. A message has only its id to keep it from doubling.
      const text = `message ${this.accepted}`
      const code = codeOf(await device.send({ type: 'chat', text }))
      return code === 'ok' ? this.said.push(text) : this.unexpected.push(code)
    })
  }

  /** Plays the game out, holds the server's records against all that was seen, and gives them. */
  async finish(url: string) {
    const records: GameRecord[] = []
    this.stopping = true
    await this.playing
    expect(this.unexpected).toEqual([])
    await expect.poll(() => [...this.heard.values()].sort()).toEqual(this.said.toSorted())
    for (const [id, { accepted, seen }] of this.games) {
      const { value: record } = await fetchRecord(url, id)
      expect(verifyRecord(record)).toEqual([])
      const byPeople = record.moves.filter(({ by }) => by === 'person')
      expect(byPeople.map(({ step, type, hold }) => ({ step, type, hold }))).toEqual(
        accepted.toSorted((a, b) => a.step - b.step),
      )
      const first = record.moves[0].step
      expect(seen).toEqual(seen.map(({ step }) => record.moves[step - first]))
      records.push(record)
    }
    return records
  }
}

const NAMES = ['Ada', 'Bo', 'Cy']

/** Holds a club's list of games, its standings and its head-to-head scores against these records. */
async function expectCountedOnce(members: Caller[], path: string, records: GameRecord[]) {
  const [first] = members
  const listed: ClubGame[] = []
  for (let query = ''; query !== null;) {
    const { games, next } = await first.must<ClubGames>('GET', `${path}/games${query}`)
    listed.push(...games)
    query = next && `?before=${next}`
  }
  expect(listed.map(({ id }) => id).sort()).toEqual(records.map(({ id }) => id).sort())

  const winsOf = (name: string) => records.filter((it) => it.players[it.winner] === name).length
  const { standings } = await first.must<PeriodStandings>('GET', `${path}/standings`)
  for (const { id, name } of members) {
    const line = standings.find(({ member }) => member === id)
    expect(line).toMatchObject({
      games: records.length,
      wins: winsOf(name),
      fairShare: records.length / 4,
    })
  }
  const { rivals } = await first.must<HeadToHead>('GET', `${path}/members/${first.id}/rivals`)
  expect(rivals.map(({ games }) => games)).toEqual([records.length, records.length])
}

/** Rooms of three people, on these servers in turn, and a bot. All are tables of one club. */
export async function startTraffic(urls: string[], roomCount: number) {
  const rooms: BusyRoom[] = []
  const { club, people, path } = await clubOf(urls, NAMES)
  for (let n = 0; n < roomCount; n++) {
    const { code, devices } = await tableOf(people, club, RULES)
    await must(devices[0], { type: 'addBot', level: 'easy' })
    rooms.push(new BusyRoom(code, devices))
  }
  for (const room of rooms) room.start()
  const total = () => rooms.reduce((sum, { accepted }) => sum + accepted, 0)
  return {
    rooms,
    total,
    /** Resolves when the rooms together have made so many more moves. */
    async moves(count: number) {
      await expect.poll(total).toBeGreaterThanOrEqual(total() + count)
    },
    /** Resolves when every player is online, sees the others present, and has seen the game go on. */
    async everyoneCurrent() {
      const waits = rooms.flatMap(({ devices }) => {
        const step = Math.max(...devices.map(({ state }) => state.game?.step ?? 0))
        return devices.map((it) =>
          it.until(
            ({ status, room, game }) =>
              status === 'online' &&
              room.seats.every(({ present }) => present) &&
              game?.step > step + 1,
          ),
        )
      })
      await Promise.all(waits)
    },
    /** Plays every game out, and checks that each is recorded as it was seen, and counted once. */
    async finish(url: string) {
      const records = await Promise.all(rooms.map((room) => room.finish(url)))
      await expectCountedOnce(
        people.map((it) => it.at(url)),
        path,
        records.flat(),
      )
    },
  }
}
