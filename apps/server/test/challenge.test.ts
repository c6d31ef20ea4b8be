import { audit, fetchRecord } from '@tenk/client'
import { expect, test } from 'vitest'
import {
  appFor,
  attempt,
  codeOf,
  gameOf,
  must,
  newRoom,
  playOn,
  roomOf,
  visit,
} from './support/table.ts'

const GAME = { level: 'easy', rules: { preset: 'tavern', target: 1000 }, name: '' } as const

test('one command starts a game against a bot, with dice that the device has stirred', async () => {
  const { url } = await appFor()
  const ana = await visit(url, await newRoom(url))
  expect(codeOf(await ana.challenge(GAME))).toBe('ok')
  await ana.until(({ game }) => game)
  expect(roomOf(ana)).toMatchObject({
    phase: 'playing',
    rules: { dice: 6, target: 1000 },
    seats: [{ name: 'Player 1' }, { bot: 'easy' }],
  })

  await playOn(ana)
  const record = await fetchRecord(url, gameOf(ana).id)
  expect(record.ok && audit(record.value, ana.notebook.read())).toMatchObject({
    faults: [],
    committedEarly: true,
    stirred: true,
  })
})

test('a challenge is taken whole or not at all, and only where nobody has sat', async () => {
  const { url } = await appFor()
  const code = await newRoom(url)
  const [ana, bo] = [await visit(url, code), await visit(url, code)]
  const stir = { commitment: roomOf(ana).nextCommitment, entropy: 'ab'.repeat(16) }
  const challenge = { type: 'challenge', ...GAME, ...stir } as const
  expect(await attempt(ana, { ...challenge, commitment: 'old' })).toBe('stale')
  expect(await attempt(ana, { ...challenge, name: 'x'.repeat(16) })).toBe('invalid_name')

  await must(bo, { type: 'sit', name: 'Bo' })
  expect(await attempt(ana, challenge)).toBe('stale')
  await ana.until(({ room }) => room?.seats.length)
  expect(roomOf(ana)).toMatchObject({ rules: { dice: 5 }, seats: [{ name: 'Bo' }] })
})
