import { createHmac } from 'node:crypto'
import { expect, test } from 'vitest'
import {
  awaitsSecret,
  choicesOf,
  commitmentOf,
  DAILY_RULES,
  dailyThrowerOf,
  endOfDate,
  isTodaySomewhere,
  newDailyGame,
  play,
  resolveRules,
  verifyRecord,
  type GameRecord,
  type Move,
} from '../src/index.ts'

const SECRET = '07'.repeat(32)
const DATE = '2030-01-01'
const { rules } = resolveRules(DAILY_RULES)

/** A whole game by someone who banks any hand of `enough` points. */
function recordOf(enough: number): GameRecord {
  let game = newDailyGame()
  const moves: Move[] = []
  while (!game.over) {
    const [{ hold, hand }] = choicesOf(rules, game)
    const action = { type: hand >= enough ? 'bank' : 'roll', hold } as const
    const played = play(rules, game, action, dailyThrowerOf(SECRET, DATE, game))
    if (!played.ok) throw new Error(played.code)
    moves.push({ ...played.outcome, step: moves.length + 2, by: 'person' })
    game = played.game
  }
  const { scores, over, winner } = game
  const fairness = { commitment: commitmentOf(SECRET), entropy: [], secret: SECRET }
  const result = { scores: [...scores], over, winner }
  return { format: 2, date: DATE, id: 'a', rules, players: ['Ann'], moves, ...result, fairness }
}

test('whatever was chosen, each throw is the signature of DATE:turn:throw:block', () => {
  const [timid, bold] = [recordOf(50), recordOf(400)]
  expect(timid.moves.length).not.toBe(bold.moves.length)
  for (const record of [timid, bold]) {
    let [turn, number] = [0, 0]
    for (const { type, thrown, turnEnded } of record.moves) {
      const hmac = createHmac('sha256', Buffer.from(SECRET, 'hex'))
      const bytes = [...hmac.update(`${DATE}:${turn}:${number++}:0`).digest()]
      const faces = bytes.filter((byte) => byte < 252).map((byte) => (byte % 6) + 1)
      if (type === 'roll') expect(thrown).toEqual(faces.slice(0, thrown.length))
      if (turnEnded) [turn, number] = [turn + 1, 0]
    }
    expect(verifyRecord(record)).toEqual([])
  }
})

test('a daily record fails under another date or format, and waits for its secret', () => {
  const record = recordOf(300)
  for (const change of [{ date: '2030-01-02' }, { format: 1 as const }]) {
    expect(verifyRecord({ ...record, ...change })).toContainEqual({ kind: 'throw', move: 0 })
  }
  const early = { ...record, fairness: { ...record.fairness, secret: null } }
  expect([record, early, { ...early, format: 1 as const }].map(awaitsSecret)).toEqual([
    false,
    true,
    false,
  ])
})

test('a date lasts from midnight at UTC+14 to midnight at UTC-12', () => {
  const start = Date.parse('2030-01-01T00:00+14:00')
  const end = Date.parse('2030-01-02T00:00-12:00')
  expect(endOfDate(DATE)).toBe(end)
  const answers = [start - 1, start, end - 1, end].map((now) => isTodaySomewhere(DATE, now))
  expect(answers).toEqual([false, true, true, false])
  for (const text of ['2030-02-30', '2030-3-2', '2030-03-02T00:00Z', '']) {
    expect(isTodaySomewhere(text, Date.parse('2030-03-02T12:00Z'))).toBe(false)
  }
})
