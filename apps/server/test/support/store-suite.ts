import { PRESETS } from '@tenk/rules'
import { describe, expect, onTestFinished, test } from 'vitest'
import { fairDice } from '../../src/lib/dice.ts'
import { createLogger } from '../../src/lib/log.ts'
import { drawNextDice } from '../../src/rooms/decide/games.ts'
import { Indexer } from '../../src/rooms/indexing/indexer.ts'
import { Journal, snapshotOf } from '../../src/rooms/journal.ts'
import { emptyState } from '../../src/rooms/state/state.ts'
import { Store } from '../../src/store/store.ts'
import type { Database } from '../../src/store/tables.ts'

const AT = 1_900_000_000_123
const row = (room: string, seq: number, fields = {}) => ({
  room,
  seq,
  at: AT,
  game: null,
  format: 1,
  body: '{}',
  ...fields,
})
const chat = (text: string) => ({ chat: { id: 1, playerId: 'd', seat: null, name: null, text } })

/** What both databases must do alike. `connector` gives a way to open one new, empty database. */
export function storeSuite(name: string, connector: () => Promise<() => Promise<Database>>) {
  async function stores(entriesQueued = 1000) {
    const open = await connector()
    const options = { entriesQueued, log: createLogger('silent'), metrics: null }
    const [db, otherDb] = [await open(), await open()]
    onTestFinished(async () => void (await Promise.all([db.destroy(), otherDb.destroy()])))
    const store = new Store(db, options)
    const state = emptyState({
      rules: PRESETS.classic,
      preset: 'classic',
      next: drawNextDice(fairDice, 1),
    })
    const create = (code: string) => store.createRoom(snapshotOf(code, state, AT))
    await create('A')
    return { store, other: new Store(otherDb, options), create }
  }

  describe(`the store on ${name}`, () => {
    test('gives each code out once', async () => {
      const { store, create } = await stores()
      expect([await create('B'), await create('B')]).toEqual([true, false])
      expect(await store.readRoom('B')).toMatchObject({
        snapshot_at: AT,
        snapshot_seq: 0,
        phase: 'lobby',
      })
      expect(await store.readRoom('C')).toBeUndefined()
    })

    test('counts the starts of all its servers', async () => {
      const { store, other } = await stores()
      expect([
        await store.countStart(),
        await other.countStart(),
        await store.serverStarts(),
      ]).toEqual([1, 2, 2])
    })

    test('gives each place in a log to one writer, and keeps the rest of the loser’s group', async () => {
      const { store, other } = await stores()
      const rooms = Array.from({ length: 200 }, (_, n) => `R${n}`)
      const race = (writer: Store, body: string, order: string[]) =>
        Promise.all(
          order.map(async (room) =>
            (await writer.append({ row: row(room, 1, { body }) })) ? [room] : [],
          ),
        )
      const [mine, theirs] = await Promise.all([
        race(store, 'mine', [...rooms, 'A']),
        race(other, 'theirs', rooms.toReversed()),
      ])
      expect([...mine, ...theirs].flat().sort()).toEqual([...rooms, 'A'].sort())
      for (const room of mine.flat())
        expect(await other.entriesAfter(room, 0)).toEqual([row(room, 1, { body: 'mine' })])
    })

    test('stores nothing that goes with an entry which lost its place', async () => {
      const { store, other } = await stores()
      await store.append({ row: row('A', 1) })
      const snapshot = { ...(await store.readRoom('A')), snapshot_seq: 1, snapshot: 'lost' }
      expect(
        await other.append({
          row: row('A', 1, { game: 'g', body: 'lost' }),
          edge: 'starts',
          snapshot,
        }),
      ).toBe(false)
      expect((await store.readRoom('A')).snapshot_seq).toBe(0)
      expect(await store.readGame('g')).toBeUndefined()
    })

    test('refuses at once when its queue is full', async () => {
      const { store } = await stores(2)
      const writes = await Promise.allSettled(
        [1, 2, 3].map((seq) => store.append({ row: row('A', seq) })),
      )
      expect(writes.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected'])
    })

    test('knows the heads of logs, and which rooms are gone', async () => {
      const { store, create } = await stores()
      await create('B')
      for (const seq of [1, 2]) await store.append({ row: row('A', seq) })
      expect(Object.fromEntries(await store.heads(['A', 'B', 'C']))).toEqual({ A: 2, B: 0 })
    })

    test('loads a long-lived room from the end of its log, whatever its text', async () => {
      const { store, other } = await stores()
      const [journal, behind] = [await Journal.load(store, 'A'), await Journal.load(other, 'A')]
      for (let n = 0; n < 200; n++)
        await journal.write(
          chat(`'"\\ \u0000 \ud83d 🎲 ${n}`),
          { at: AT, runningTime: AT },
          new Indexer(),
        )
      const { snapshot_seq } = await store.readRoom('A')
      expect(await store.entriesAfter('A', snapshot_seq)).toHaveLength(200 % 64)
      expect((await Journal.load(other, 'A')).state).toEqual(journal.state)

      expect(await behind.write(chat('late'), { at: AT, runningTime: AT }, new Indexer())).toBe(
        false,
      )
      await behind.catchUp()
      expect(behind.state).toEqual(journal.state)
      const kept = (await store.entriesAfter('A', 0)).filter(({ body }) => body !== '')
      expect(kept[0].seq, 'old chat is not kept').toBe(snapshot_seq + 1)
    })

    test('finds a game among other entries, and deletes it or its room', async () => {
      const { store } = await stores()
      const { expiry } = store
      await store.append({ row: row('A', 1, { game: 'g' }), edge: 'starts' })
      await store.append({ row: row('A', 2) })
      await store.append({ row: row('A', 3, { game: 'g', at: AT + 5 }), edge: 'ends' })
      const game = await store.readGame('g')
      const entries = async (after: number, count: number) =>
        (await store.gameEntries(game, after, count)).map(({ seq }) => seq)
      expect([await entries(0, 9), await entries(0, 1), await entries(1, 9)]).toEqual([
        [1, 3],
        [1],
        [3],
      ])
      expect([
        await expiry.roomsIdleSince('lobby', AT + 5),
        await expiry.roomsIdleSince('lobby', AT + 6),
      ]).toEqual([[], ['A']])
      expect(await expiry.gamesEndedBefore(AT + 5)).toEqual([])
      await expiry.deleteGame((await expiry.gamesEndedBefore(AT + 6))[0])
      expect([await store.readGame('g'), await entries(0, 9)]).toEqual([undefined, []])
      await expiry.noteVisits(['A'], AT + 6)
      expect(await expiry.deleteRoom('A', AT + 6), 'a visit is a use').toBe(false)
      expect(await expiry.deleteRoom('A', AT + 7)).toBe(true)
      expect([await store.readRoom('A'), await store.entriesAfter('A', 0)]).toEqual([undefined, []])
    })

    test('keeps the solutions that were used last, and never evicts a pinned one', async () => {
      const shelf = (await stores()).store.solutions(2, ['preset'])
      const bytes = Uint8Array.of(0, 255, 7)
      for (const [at, key] of ['preset', 'a', 'b'].entries()) await shelf.write(key, bytes, at)
      await shelf.read('a', 3)
      await shelf.write('c', bytes, 4)
      const kept = await Promise.all(['preset', 'a', 'b', 'c'].map((key) => shelf.read(key, 5)))
      expect(kept.map((it) => it && [...it])).toEqual([[...bytes], [...bytes], null, [...bytes]])
    })
  })
}
