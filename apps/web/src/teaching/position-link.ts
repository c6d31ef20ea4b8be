import { positionOf, type Puzzle } from '@tenk/protocol'
import {
  MAX_PLAYERS,
  PENALTY_BUST,
  presetOf,
  type PresetName,
  type RuleSet,
  type VisibleGame,
} from '@tenk/rules'
import { hashOfRules, rulesInHash } from '../rules/link.ts'
import type { TableRules } from '../rules/table-rules.ts'

export type Position = Puzzle['position']

/** A position with the rules that it is played under. */
export interface Study extends TableRules {
  position: Position
}

/** The mover's position in a game. `out` are the players who have left. */
export function positionIn(
  rules: RuleSet,
  named: PresetName | undefined,
  game: VisibleGame,
  out: readonly number[],
): Study {
  const preset = named ?? presetOf(rules)
  return { rules, preset: preset ?? 'classic', position: positionOf(rules, game, out) }
}

/** The rules come last, so that a link that was cut short is noticed. */
function hashOf({ position, preset, rules }: Study): string {
  const { scores, hand, dice, turnsLeft, busts, set, starter, offer } = position
  const parts = Object.entries({
    scores,
    hand: [hand],
    throw: dice,
    turnsLeft: turnsLeft === undefined ? [] : [turnsLeft],
    busts: busts?.some(Boolean) ? busts : [],
    set: set ? [set.face, set.count] : [],
    starter: starter ? [starter] : [],
    offer: offer ? [offer.hand, offer.dice] : [],
  }).flatMap(([key, numbers]) => (numbers.length > 0 ? `${key}=${numbers.join('-')}&` : []))
  return hashOfRules({ preset, rules }).replace('#rules?', `#${parts.join('')}`)
}

export const analysisLink = (study: Study) => `analysis${hashOf(study)}`
export const puzzleLink = (study: Study) => `puzzles${hashOf(study)}`

/** Null for a link that is damaged. Whether the position can come up is for `problemWith` to say. */
export function studyInHash(hash: string): Study | null {
  const query = new URLSearchParams(hash.replace(/^#/, ''))
  let isSound = true
  function take(key: string, lowest: number, highest: number): number[] {
    const numbers = query.get(key)?.split(/[-, ]/).filter(Boolean).map(Number) ?? []
    query.delete(key)
    isSound &&= numbers.every((each) => Number.isInteger(each) && each >= lowest && each <= highest)
    return numbers
  }
  const scores = take('scores', 0, Infinity)
  const [hand = 0] = take('hand', 0, Infinity)
  const dice = take('throw', 1, 6)
  const [turnsLeft] = take('turnsLeft', 0, scores.length - 1)
  const counted = take('busts', 0, PENALTY_BUST - 1)
  const [face, count = 0] = take('set', 1, 6)
  const [starter] = take('starter', 0, scores.length - 1)
  const [offered, offeredDice = 0] = take('offer', 0, Infinity)
  const found = rulesInHash(`#rules?${query}`)
  if (!isSound || !found.ok || scores.length === 0 || scores.length > MAX_PLAYERS) return null

  const busts = counted.length > 0 ? scores.map((_, at) => counted[at] ?? 0) : undefined
  const set = face ? { face, count } : undefined
  const offer = offered ? { hand: offered, dice: offeredDice } : undefined
  return {
    ...found.choice,
    position: { scores, hand, dice, turnsLeft, busts, set, starter, offer },
  }
}
