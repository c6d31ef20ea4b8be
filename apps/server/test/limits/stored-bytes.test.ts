import { expect, test } from 'vitest'
import { SECOND_MS } from '../../src/lib/clock.ts'
import { TestClock } from '../support/app.ts'
import { limited } from '../support/limited.ts'
import { reachInto } from '../support/sqlite.ts'
import { newRoom } from '../support/table.ts'
import { wired } from '../support/wire.ts'

async function playing(limits = {}) {
  const clock = new TestClock()
  const { url, dataDir } = await limited({ clock, limits })
  const ada = await wired(url, await newRoom(url))
  await ada.send({ type: 'sit', name: 'Ada' })
  await ada.send({ type: 'start' })
  const ofGames = 'select sum(length(body)) as bytes from log where game is not null'
  return { ada, clock, kept: () => reachInto(dataDir).prepare(ofGames).get().bytes }
}

test('a name changes five times in one game, and no other rename is kept with it', async () => {
  const { ada, clock, kept } = await playing()
  const rename = (name: string) => {
    clock.advance(SECOND_MS)
    return ada.attempt({ type: 'rename', seat: 1, name })
  }
  for (const name of 'ABCDE') expect(await rename(name)).toBe('ok')
  const bytes = kept()
  expect([await rename('F'), await rename('E')]).toEqual(['limit_reached', 'ok'])
  expect(kept()).toBe(bytes)
  await ada.send({ type: 'end', gameId: ada.latest('game').id })
  expect(await rename('F')).toBe('ok')
})

test('an address that has had its bytes kept can finish its game, and start none until it has waited', async () => {
  const { ada, clock } = await playing({ storedBytesPerAddress: { burst: 5000, refillMs: 1000 } })
  const end = () => ada.attempt({ type: 'end', gameId: ada.latest('game').id })
  const answers = []
  for (let games = 0; games < 5; games++) {
    if (answers.at(-1) !== 'rate_limited') expect(await end()).toBe('ok')
    answers.push(await ada.attempt({ type: 'start' }))
  }
  expect([answers[0], answers.at(-1)]).toEqual(['ok', 'rate_limited'])
  clock.advance(5000 * SECOND_MS)
  expect(await ada.attempt({ type: 'start' })).toBe('ok')
})
