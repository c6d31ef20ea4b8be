import { BOT_LEVELS, PRESETS, type BotLevel, type Move } from '@tenk/rules'
import { expect, test } from 'vitest'
import { nextRival } from '../src/rivals/next-rival.ts'
import { Cues } from '../src/rivals/reactions/moments.ts'

test.each<[Partial<Record<BotLevel, number[]>>, BotLevel]>([
  [{}, 'easy'],
  [{ easy: [0, 2], perfect: [0, 9] }, 'easy'],
  [{ easy: [0, 3] }, 'timid'],
  [{ timid: [1, 0], easy: [0, 3] }, 'reckless'],
  [{ timid: [5, 0], sharp: [1, 4] }, 'steady'],
  [{ perfect: [1, 0] }, 'perfect'],
])('with the record %j, the next rival is %s', (played, next) => {
  const records = BOT_LEVELS.map((level) => {
    const [wins = 0, losses = 0] = played[level] ?? []
    return { level, wins, losses }
  })
  expect(nextRival(records)).toBe(next)
})

/** In a game to 4,000 between a person, who is player 0, and Fox. */
function momentAfter(move: Partial<Move>, scores: number[], more = {}, cues = new Cues()) {
  const last: Move = {
    ...{ step: 20, by: 'bot', player: 1, type: 'roll' },
    ...{ hold: [], thrown: [], dice: [], points: 0, ...move },
  }
  const game = { id: 'a', step: last.step, scores, over: false, winner: null, last, ...more }
  return cues.after(game, [null, 'sharp'], PRESETS.tavern)?.moment
}

test.each<[string, Partial<Move>, number[], string | undefined]>([
  ['its large bust', { bust: true, points: -500 }, [0, 0], 'bust'],
  ['its small bust', { bust: true, points: -450 }, [0, 0], undefined],
  ['a person’s bust', { player: 0, bust: true, points: -2000 }, [0, 0], undefined],
  ['its hot dice', { hotDice: true }, [0, 0], 'hotDice'],
  ['hot dice that bust', { hotDice: true, bust: true, points: -900 }, [0, 0], 'bust'],
  ['taking the lead', { type: 'bank', points: 500 }, [1200, 1300], 'leads'],
  ['an early lead', { type: 'bank', points: 500 }, [300, 500], undefined],
  ['a longer lead', { type: 'bank', points: 50 }, [1200, 1300], undefined],
  ['drawing level', { type: 'bank', points: 500 }, [1300, 1300], undefined],
  ['losing the lead', { player: 0, type: 'bank', points: 500 }, [1300, 1200], 'overtaken'],
])('a rival’s reaction to %s', (_, move, scores, moment) => {
  expect(momentAfter(move, scores)).toBe(moment)
})

test('a rival keeps quiet for a while, never repeats itself, and always has the last word', () => {
  const cues = new Cues()
  const [hot, bust] = [{ hotDice: true }, { bust: true, points: -900 }] as const
  const at = (step: number, move: Partial<Move>, more = {}) =>
    momentAfter({ ...move, step }, [0, 0], more, cues)
  expect([at(5, hot), at(6, bust), at(30, hot), at(31, bust)]).toEqual([
    'hotDice',
    undefined,
    undefined,
    'bust',
  ])
  expect(at(32, {}, { over: true, winner: 0 })).toBe('loses')
  expect(at(2, hot, { id: 'b' })).toBe('hotDice')
  expect(at(3, {}, { id: 'b', over: true, winner: 1 })).toBe('wins')
  expect(at(3, {}, { id: 'c', over: true })).toBeUndefined()
})
