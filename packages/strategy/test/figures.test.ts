import { PRESETS, type Move } from '@tenk/rules'
import { expect, test } from 'vitest'
import { gameFigures, reviewGame } from '../src/index.ts'
import { anyMove, recordOf, sum } from './support/games.ts'

const rules = { ...PRESETS.farkle, target: 3000 }
const MOVERS: Move['by'][] = ['person', 'standIn', 'bot']

test.for([1, 2, 3])('figures count a person’s own choices as the review does (seed %i)', (seed) => {
  const record = recordOf({
    rules,
    players: 3,
    seed,
    act: (game, random) => anyMove(rules, game, random),
    by: (player) => MOVERS[player],
  })
  const [person, ...others] = gameFigures(record, null, [])
  const own = record.moves.filter(({ player }) => player === 0)
  const { choices, best } = reviewGame(record, null).players[0].accuracy
  expect(choices).toBeGreaterThan(0)
  expect(person).toEqual({
    turns: own.filter(({ turnEnded }) => turnEnded).length,
    bestTurn: Math.max(...own.map(({ points }) => points)),
    choices,
    bestChoices: best,
  })
  expect(others.map((figures) => figures.choices)).toEqual([0, 0])

  const half = record.moves.length >> 1
  const halves = [
    gameFigures(record, null, [[0, half]]),
    gameFigures(record, null, [[half, Infinity]]),
  ]
  expect(sum(halves.map(([figures]) => figures.choices))).toBe(choices)
})

test.for(Object.entries(PRESETS))('figures and the review agree under %s', ([, preset]) => {
  for (const extra of [{}, { takeOver: true }]) {
    const rules = { ...preset, ...extra, target: 3000 }
    const act = (game, random) => anyMove(rules, game, random)
    const record = recordOf({ rules, players: 3, seed: 4, act })
    const figures = gameFigures(record, null, [])
    expect(figures.map(({ choices, bestChoices }) => ({ choices, best: bestChoices }))).toEqual(
      reviewGame(record, null).players.map(({ accuracy }) => accuracy),
    )
  }
})
