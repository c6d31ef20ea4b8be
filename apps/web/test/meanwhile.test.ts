import type { ChatMessage } from '@tenk/protocol'
import type { Move } from '@tenk/rules'
import { expect, it } from 'vitest'
import { happeningsSince, readUpTo } from '../src/session/meanwhile.ts'

const move = (step: number, player: number, facts: Partial<Move>): Move => ({
  step,
  player,
  type: 'roll',
  by: 'person',
  hold: [],
  thrown: [],
  dice: [],
  points: 0,
  ...facts,
})
const bank = (points: number) => ({ type: 'bank', points, turnEnded: true }) as const
const line = (id: number, step: number): ChatMessage => ({
  id,
  step,
  device: 'other',
  seat: 2,
  name: 'Jonas',
  text: `line ${id}`,
})

const moves = [
  move(11, 1, bank(800)),
  move(12, 0, bank(750)),
  move(13, 1, {}),
  move(14, 1, { points: -300, penalty: 500, bust: true, turnEnded: true }),
  move(15, 0, { ...bank(350), by: 'standIn' }),
]
const chat = [line(1, 4), line(2, 11), line(3, 12), line(4, 14)]

const told = (step: number, read: number, own = [0], log = { moves, step: 15 }, said = chat) =>
  happeningsSince({ step, chat: read }, own, log, said).map((each) => {
    if ('lastGame' in each) return 'last game'
    return 'message' in each ? each.message.text : `${each.move.player} has ${each.score}`
  })

it('tells a new device of all since the player’s own last move, with the chat in its place', () => {
  expect(told(-1, -1)).toEqual(['line 3', '1 has 300', 'line 4', '0 has 1100'])
})

it('leaves out what this browser has seen', () => {
  expect(told(14, 3)).toEqual(['line 4', '0 has 1100'])
  expect(told(15, 4)).toEqual([])
})

it('starts with this game for someone who saw the last one end, and has not moved yet', () => {
  expect(told(9, -1, [2]).slice(0, 2)).toEqual(['1 has 800', 'line 2'])
})

it('starts with the end of the last game for someone who missed it', () => {
  expect(told(8, -1, [2]).slice(0, 2)).toEqual(['last game', '1 has 800'])
  expect(told(8, -1, [0], { moves: [], step: 10 }, [line(1, 9)])).toEqual(['last game', 'line 1'])
})

it('tells of no last game in a table’s first', () => {
  expect(told(-1, -1, [0], { moves: [], step: 1 }, [])).toEqual([])
  expect(told(-1, -1, [0], { moves: [move(2, 1, bank(800))], step: 2 }, [])).toEqual(['1 has 800'])
})

it('takes nothing off the score for a stop that earns nothing', () => {
  const stopped = [move(1, 1, bank(800)), move(2, 1, bank(-300))]
  const seen = { step: 1, chat: -1 }
  expect(happeningsSince(seen, [0], { moves: stopped, step: 2 }, [])).toMatchObject([
    { score: 800 },
  ])
})

it('counts each score from its head start', () => {
  const missed = happeningsSince({ step: 12, chat: 4 }, [0], { moves, step: 15 }, [], [0, 1000])
  expect(missed).toMatchObject([{ score: 1300 }, { score: 1100 }])
})

it('counts the chat as read only up to the first line of another’s that was not seen', () => {
  const withOwn = chat.map((each) => (each.id === 2 ? { ...each, device: 'own' } : each))
  const read = (readTo: number, seen: number[]) => readUpTo(readTo, new Set(seen), withOwn, 'own')
  expect([read(-1, []), read(-1, [3, 4]), read(-1, [1, 3]), read(1, [3, 4])]).toEqual([
    -1, -1, 3, 4,
  ])
})
