import { expect, test } from 'vitest'
import { Backlog, CommandQueue } from '../src/rooms/command-queue.ts'
import { Gathering } from '../src/rooms/gathering.ts'
import { TestClock } from './support/clock.ts'

/** Makes a move every `everyMs`, at `tables` tables in turn, and gives what each waits for. */
function playing() {
  const clock = new TestClock()
  const gathering = new Gathering(clock)
  return (moves: number, tables: number, everyMs: number) =>
    Array.from({ length: moves }, (_, move) => {
      clock.advance(everyMs)
      return gathering.join(`table ${move % tables}`)
    })
}

test.each([
  ['a few tables that move as fast as they can', 10, 0.1],
  ['many tables that seldom move', 1000, 10],
])('no move waits among %s', (_, tables, everyMs) => {
  expect(new Set(playing()(2000, tables, everyMs))).toEqual(new Set([null]))
})

test('in a crowd, moves wait together, and no longer once it has gone', async () => {
  const play = playing()
  const waits = play(500, 250, 2).slice(31)
  expect(new Set(waits).size).toBe(1)
  await expect(waits[0]).resolves.toBeUndefined()

  const [next] = play(1, 1, 2)
  expect(next).toBeInstanceOf(Promise)
  expect(next).not.toBe(waits[0])
  await next
  expect(play(1, 1, 400)).toEqual([null])
})

test('a move that waits keeps its place at its table', async () => {
  const queue = new CommandQueue(new Backlog({ commandsQueued: 9, commandsQueuedPerRoom: 9 }))
  const done = []
  await Promise.all([
    queue.add(async () => done.push('move'), new Promise(setImmediate)),
    queue.add(async () => done.push('closing')),
  ])
  expect(done).toEqual(['move', 'closing'])
})
