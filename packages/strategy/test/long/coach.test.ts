import { adviceRequestFor, holdOnTable, isAsGood } from '@tenk/protocol'
import { PRESETS, stillPlaying, type Action, type Game, type RuleSet } from '@tenk/rules'
import { describe, expect, it } from 'vitest'
import { advise, needsSolution, reviewGame, solve } from '../../src/index.ts'
import { pick, recordOf, sum } from '../support/games.ts'

const RULE_SETS: Record<string, RuleSet> = {
  classic: { ...PRESETS.classic, target: 3000 },
  farkle: { ...PRESETS.farkle, target: 2500 },
  'every rule that keeps state': {
    ...PRESETS.greed,
    target: 1000,
    bustPenalty: 200,
    equalTurns: true,
    addToSets: true,
    dice: 5,
  },
  dixMille: { ...PRESETS.dixMille, target: 1000 },
}

describe.each(Object.entries(RULE_SETS))('the coach and the review under %s', (_, rules) => {
  const solution = solve(rules)

  /** Everyone takes any of the coach's choices. Of three players, one leaves early on. */
  function coached(players: number, seed: number) {
    const worse: number[] = []
    let [moves, real] = [0, 0]
    function act(game: Game, random: () => number): Action {
      const move = moves++
      if (players === 3 && move === 4) return { type: 'quit', player: seed % 3 }
      const known = needsSolution(stillPlaying(game).length) ? solution : null
      const request = { ...adviceRequestFor(rules, game, game.out), rules }
      const { choices } = advise(request, known)
      const [best] = choices
      if (!best) return { type: 'roll', hold: [] }
      const good = choices.filter((choice) => isAsGood(choice, best))
      const choice = random() < 0.8 ? (good.at(-1) ?? best) : pick(random, choices)
      if (!good.includes(choice)) worse.push(move)
      if (good.length < choices.length) real++
      return { type: choice.then, hold: holdOnTable(game, choice.hold), takeOver: choice.takeOver }
    }
    const record = recordOf({ rules, players, seed, act })
    return { record, worse, real }
  }

  it.each([1, 2, 3, 4])('agree on every choice of %i playing', (players) => {
    for (let seed = 0; seed < (players === 3 ? 25 : 8); seed++) {
      const { record, worse, real } = coached(players, seed)
      const isEverTwo = players < 3 || (players === 3 && record.moves.length > 5)
      const review = reviewGame(record, isEverTwo ? solution : null)
      expect(review.mistakes.map(({ move }) => move).sort((a, b) => a - b)).toEqual(worse)
      const accuracies = review.players.map(({ accuracy }) => accuracy)
      expect(sum(accuracies.map(({ choices, best }) => choices - best))).toBe(worse.length)
      expect(sum(accuracies.map(({ choices }) => choices))).toBeLessThanOrEqual(real)
      expect(sum(accuracies.map(({ choices }) => choices))).toBeGreaterThanOrEqual(worse.length)
    }
  })
})

describe('accuracy', () => {
  const rules = { ...PRESETS.tenk, target: 1000 }
  const solution = solve(rules)

  /** One player's first throw, a move on it, and the host's end. */
  function accuracyOf(thrown: number[], hold: number[], by: 'person' | 'standIn', advised?: true) {
    const record = recordOf({ rules, players: 2, seed: 0, act: () => ({ type: 'end' }) })
    const roll = { step: 1, player: 0, type: 'roll' as const, by, dice: [], points: 0 }
    const moves = [
      { ...roll, hold: [], thrown },
      { ...roll, hold, thrown: [2, 3, 4, 6], advised },
    ]
    return reviewGame({ ...record, moves }, solution).players[0]?.accuracy
  }

  it('counts real choices, and neither forced moves nor those of a stand-in', () => {
    expect(accuracyOf([1, 5, 2, 3, 3], [0], 'person')).toEqual({ choices: 1, best: 1 })
    expect(accuracyOf([1, 5, 2, 3, 3], [1], 'person')).toEqual({ choices: 1, best: 0 })
    expect(accuracyOf([1, 4, 2, 3, 3], [0], 'person')).toEqual({ choices: 0, best: 0 })
    expect(accuracyOf([1, 5, 2, 3, 3], [1], 'standIn')).toEqual({ choices: 0, best: 0 })
  })

  it('leaves out a move that was made after opening advice', () => {
    expect(accuracyOf([1, 5, 2, 3, 3], [0], 'person', true)).toEqual({ choices: 0, best: 0 })
  })
})
