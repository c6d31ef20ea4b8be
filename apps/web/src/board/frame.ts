import type { GameView } from '@tenk/protocol'
import { isBust, positionsInPlay, type Move, type RuleSet } from '@tenk/rules'

export type Moment = 'bust' | 'win' | 'finalRound' | 'onBoard' | 'bank' | 'hotDice'

/** A game as the felt shows it. Between turns, the last player's dice stay where they fell. */
export interface Frame {
  game: GameView
  faces: number[]
  /** Positions that the last move threw. */
  thrown: number[]
  moment: Moment | null
  /** The hand that the last throw was made for, which a bust has already cleared from `game`. */
  stake: number
}

export function momentOf(rules: RuleSet, game: GameView): Moment | null {
  const { last } = game
  if (last?.type === 'roll' && isBust(rules, last.thrown)) return 'bust'
  if (game.winner !== null) return 'win'
  if (last?.type === 'roll') {
    return last.hold.length > 0 && last.thrown.length === rules.dice ? 'hotDice' : null
  }
  if (last?.type !== 'bank' || last.points <= 0) return null
  if (game.closer === last.player) return 'finalRound'
  return game.scores[last.player] === last.points ? 'onBoard' : 'bank'
}

/** A bust clears `waiting`, so its dice are found by their faces among those that were in play. */
function thrownPositions({ dice, thrown, hold }: Move, waiting: number[]): number[] {
  const aside = thrown.length === dice.length ? [] : [...waiting, ...hold]
  let found = 0
  return positionsInPlay(dice.length, aside).filter(
    (at) => dice[at] === thrown[found] && ++found > 0,
  )
}

/** `before` is the game as this device last had it, if it did. */
export function frameOf(rules: RuleSet, game: GameView, before?: GameView): Frame {
  const { last } = game
  const unthrown = Array.from({ length: rules.dice }, (_, at) => at + 1)
  const faces = [game.dice, last?.dice ?? []].find((dice) => dice.length > 0) ?? unthrown
  const follows = before?.step === game.step - 1
  const waiting = game.dice.length > 0 ? game.waiting : follows ? before.waiting : []
  const thrown = last?.type === 'roll' ? thrownPositions(last, waiting) : []
  const moment = momentOf(rules, game)
  const stake = moment === 'bust' ? Math.abs(last?.points ?? 0) : game.hand
  return { game, faces, thrown, moment, stake }
}
