import type { GameView } from '@tenk/protocol'
import {
  newGame,
  play,
  PRESETS,
  type Action,
  type Game,
  type GameRecord,
  type Move,
  type RuleSet,
} from '@tenk/rules'
import { expect, test } from 'vitest'
import { shownAccuracy } from '../src/results/accuracy.ts'
import { gradeDice } from '../src/results/dice-grade.ts'
import { biggest } from '../src/results/highlights.ts'
import { gameInHash } from '../src/results/links.ts'
import { rank } from '../src/results/ranking.ts'
import { movesOf, roundsOf, turnsOf } from '../src/results/turns.ts'
import { movesToDraw } from '../src/screens/review/chart-points.ts'
import { afterPush, withEarlier } from '../src/screens/table/score-sheet/move-log.svelte.ts'

const rules = { ...PRESETS.classic, opening: 0 }
type Step = [Action, thrown?: number[]]

const bust: Step[] = [[{ type: 'roll', hold: [] }, [2, 3, 4, 6, 6]]]
const throw600: Step = [{ type: 'roll', hold: [] }, [6, 6, 6, 2, 3]]
const bank600: Step[] = [throw600, [{ type: 'bank', hold: [0, 1, 2] }]]
const lose600: Step[] = [throw600, [{ type: 'roll', hold: [0, 1, 2] }, [2, 3]]]

function playSteps(ruleSet: RuleSet, start: Game, steps: Step[]) {
  let game = start
  const moves = steps.map(([action, thrown = []], at): Move => {
    const played = play(ruleSet, game, action, () => thrown)
    if (!played.ok) throw new Error(played.code)
    game = played.game
    return { ...played.outcome, step: at + 11, by: 'person' }
  })
  return { game, moves }
}

/** Three players, of whom the second starts. A fourth is dealt in, and the third quits. */
function playGame(): GameRecord {
  const steps: Step[] = [
    ...bank600,
    [{ type: 'join' }],
    ...lose600,
    ...bank600,
    ...bust,
    [{ type: 'quit', player: 2 }],
    ...bank600,
    ...bust,
    [{ type: 'roll', hold: [] }, [4, 4, 4, 4, 4]],
  ]
  const { game, moves } = playSteps(rules, newGame(3, 1), steps)
  const fairness = { commitment: '', entropy: [], secret: null }
  const { scores, over, winner } = game
  const ending = { scores: [...scores], over, winner }
  return { format: 1, id: 'g', rules, players: [...'ABCD'], starter: 1, moves, ...ending, fairness }
}
const record = playGame()
const { moves } = record

test('rounds follow the starter, a latecomer and a quitter, also in a record without facts', () => {
  const older = moves.map(({ step, player, type, by, hold, thrown, dice, points }) => {
    return { step, player, type, by, hold, thrown, dice, points }
  })
  for (const each of [record, { ...record, moves: older }]) {
    const rounds = roundsOf(turnsOf(movesOf(each)))
    expect(rounds.map((round) => Array.from(round, (it) => it && [it.how, it.score]))).toEqual([
      [
        ['bust', 0],
        ['bank', 600],
        ['bust', 0],
        ['bank', 600],
      ],
      [['winningThrow', 0], ['bank', 1200], undefined, ['bust', 600]],
    ])
  }
})

test('a highlight names everyone who shares it once, and a bust that lost nothing is none', () => {
  expect(biggest(turnsOf(moves), 'bank')).toEqual({ value: 600, players: [1, 3] })
  expect(biggest(turnsOf(moves), 'bust')).toEqual({ value: 600, players: [2] })
  expect(biggest(turnsOf(moves.slice(5)), 'bust')).toBeNull()
  const helped = moves.map((move) =>
    move.player === 1 ? { ...move, by: 'standIn' as const } : move,
  )
  expect(biggest(turnsOf(helped), 'bank')).toEqual({ value: 600, players: [3] })
})

test('a penalty lowers the score and counts towards the worst bust, and a take-over is noted', () => {
  const house = { ...rules, takeOver: true, blankPenalty: 500 }
  const takeAndLose: Step = [{ type: 'roll', hold: [], takeOver: true }, [2, 3]]
  const steps = [...bank600, ...bank600, takeAndLose, ...bust, ...bust, ...bust]
  const turns = turnsOf(playSteps(house, newGame(2), steps).moves)
  expect(turns.slice(2).map(({ tookOver, penalty, score }) => [tookOver, penalty, score])).toEqual([
    [true, 0, 600],
    [false, 500, 100],
    [false, 500, 100],
    [false, 100, 0],
  ])
  expect(biggest(turns.slice(3), 'bust')).toEqual({ value: 500, players: [1, 0] })
})

function pushOf(count: number, id = 'g'): GameView {
  const last = moves[count - 1] ?? null
  const view = { seats: [], turn: 0, scores: [], hand: 0, dice: [], waiting: [], winner: null }
  return { ...view, id, step: last?.step ?? 10, over: false, last }
}
const follow = (...counts: number[]) =>
  counts.reduce((log, count) => afterPush(log, pushOf(count)), afterPush(null, pushOf(0)))

test('pushed moves keep the log whole, until one is missed or the server goes back', () => {
  expect(follow(1, 2, 2, 3)).toMatchObject({ complete: true, moves: moves.slice(0, 3) })
  expect(follow(1, 3, 4)).toMatchObject({ complete: false, moves: moves.slice(2, 4) })
  expect(follow(1, 2, 3, 2).complete).toBe(false)
  expect(afterPush(follow(1, 3), pushOf(0, 'next'))).toMatchObject({ complete: true, moves: [] })
})

test.each([3, 4, 9])('a record of %i moves fills the gap, and doubles nothing', (count) => {
  const filled = withEarlier(follow(3, 4), moves.slice(0, count))
  expect(afterPush(filled, pushOf(5))).toMatchObject({ complete: true, moves: moves.slice(0, 5) })
})

test('the winner comes first and a quitter last, and equal scores share a place', () => {
  const players = [900, 500, 0, 500].map((score, at) => ({ score, won: at === 2, left: at === 0 }))
  expect(rank(players).map(({ place, score }) => `${place}: ${score}`)).toEqual([
    '1: 0',
    '2: 500',
    '2: 500',
    '4: 900',
  ])
})

test('dice are unusual only outside their usual range', () => {
  const grades = [-0.7, -0.6, 0.1, 0.3, 0.7].map((luck) => gradeDice(luck, 0.6))
  expect(grades).toEqual(['veryPoor', 'poor', 'average', 'good', 'veryGood'])
})

test('a chart draws every move of a short game, and both ends of a long one', () => {
  expect([movesToDraw(1), movesToDraw(3)]).toEqual([[0], [0, 1, 2]])
  const long = movesToDraw(20_001)
  expect([long.length, long[0], long.at(-1)]).toEqual([1000, 0, 20_000])
})

test('nothing but a game’s id gets from a link into the command to run', () => {
  const id = '0123456789abcdef01234567'
  expect([`#game=${id}.`, '#game=a b', ''].map(gameInHash)).toEqual([id, null, null])
})

test('accuracy is shown rounded down, and a whole percent stays as it is', () => {
  const shares = [10 / 17, 249 / 250, 29 / 100, 0.58, 1]
  expect(shares.map(shownAccuracy)).toEqual([0.58, 0.99, 0.29, 0.58, 1])
})
