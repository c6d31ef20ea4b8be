import { choiceMade, choicesOf, PRESETS, ruleSetSchema, type Game } from '@tenk/rules'
import { expect, it } from 'vitest'
import { chooseMove, seededRandom, simulate, solve } from '../../src/index.ts'
import { rankChoices } from '../../src/ranking.ts'
import { toSteps } from '../../src/steps.ts'
import reference from '../fixtures/house-strategy.json'
import { exactPlans } from '../support/exact-offers.ts'
import { meanOf } from '../support/games.ts'

const known = reference.strategy.takeOver
const plain = ruleSetSchema.parse(known.rules)

it('the plain way agrees with a separate program', () => {
  expect(exactPlans(plain)(0, 0).roll(0, 0)).toBeCloseTo(known.firstPlayerWins, 5)
})

it.each([
  ['the reference rules', plain],
  ['greed', { ...PRESETS.greed, target: 2500 }],
])('the estimate gives away under a fifth of a percent a choice in games of %s', (_, rules) => {
  const planAt = exactPlans(rules)
  for (const solution of [solve(rules), null]) {
    const random = seededRandom(1)
    const costs: number[] = []
    function act(game: Game) {
      const move = chooseMove('perfect', rules, game, solution, random)
      const plan = planAt(toSteps(game.scores[game.turn]), toSteps(game.scores[1 - game.turn]))
      const ranked = rankChoices(rules, plan, choicesOf(rules, game))
      const made = rankChoices(rules, plan, [choiceMade(rules, game, move)]).find(
        ({ then }) => then === move.type,
      )
      if (ranked.length > 1) costs.push(ranked[0].worth - made.worth)
      return move
    }
    for (let game = 0; game < 60; game++) simulate({ rules, players: 2, random, act })
    expect(meanOf(costs).mean).toBeLessThan(0.002)
  }
})
