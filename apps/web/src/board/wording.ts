import {
  bustChanceAfter,
  readingOf,
  scoreOf,
  type Choice,
  type Combination,
  type Move,
  type Outcome,
  type RuleSet,
  type Turn,
  type VisibleGame,
} from '@tenk/rules'
import { locale, t } from '../i18n/index.ts'
import type { BoardProps, ButtonProps, ButtonsProps } from './props.ts'

/** A point in a game, with all that a house rule needs to explain itself. */
export interface Scene {
  rules: RuleSet
  game: VisibleGame
  hold: number[]
  /** The players who have left. */
  out: readonly number[]
  last?: Outcome | null
  nameOf: (player: number) => string
  /** The reader is to move. */
  mine?: boolean
  /** The mover is called "You", which cannot stand where a name would. */
  nameless?: boolean
  /** While dice tumble, nothing may give them away. An ended turn has no choice left. */
  phase?: 'tumbling' | 'ended'
}

/** The optional members are those that only the house rules' wording has. */
export type Wording = typeof plainWording & {
  explainBoard?: (board: BoardProps, scene: Scene) => BoardProps
  explainButtons?: (buttons: ButtonsProps, scene: Scene) => ButtonsProps
  /** The line under a player's name. */
  remarkOn?: (rules: RuleSet, game: VisibleGame, player: number) => string
  /** Sentences for a screen reader on the last move, and on the choice that is to be made. */
  tellMove?: (scene: Scene) => string[]
  tellTurn?: (scene: Scene) => string[]
}

export function nameCombination({ kind, faces }: Combination): string {
  const names: Partial<Record<typeof kind, string>> = t.rules.combinations
  return names[kind] ?? t.table.sameFace(faces.length, faces[0] ?? 0)
}

/** "Full house · 800", or '' for dice that are no hold. */
function nameHold(rules: RuleSet, turn: Turn, hold: readonly number[], name = nameCombination) {
  const reading = readingOf(rules, turn, hold)
  if (!reading) return ''
  return `${reading.combinations.map(name).join(' + ')} · ${locale.format.num(reading.points)}`
}

/** One line for a move that ended a turn or changed who plays; '' for any other. */
function nameMove({ type, bust, points, by }: Move, name: string): string {
  return {
    roll: bust ? t.told.bust(name, -points) : '',
    bank: points > 0 ? t.told.banked(name, points) : t.told.stopped(name),
    quit: t.told.quit(name),
    join: t.told.joined(name),
    end: by === 'bot' ? t.told.endedByServer : t.told.ended,
  }[type]
}

/** `choice` is null while dice lie on the felt and none is held. */
export function rollButton(rules: RuleSet, turn: Turn, choice: Choice | null): ButtonProps {
  if (!choice?.mayRoll) {
    return { label: t.table.rollPlain, detail: t.table.holdFirst, enabled: false }
  }
  return {
    label: t.table.roll(choice.diceLeft || rules.dice),
    detail: t.table.bustChance(bustChanceAfter(rules, turn, choice)),
    enabled: true,
    tone: choice.hold.length === 0 ? 'next' : undefined,
  }
}

/** Why Bank is off, or null when it is on. Stopping for no points is not done with Bank. */
function whyNoBank(rules: RuleSet, _turn: Turn, choice: Choice | null): string | null {
  if (!choice) return t.table.holdFirst
  const { hold, bank, hand } = choice
  if (hold.length === 0) return t.table.rollFirst
  if (bank === 'must_roll') return t.table.mustRoll
  if (bank === 'below_minimum') return t.table.belowMinimum(rules.minimumBank - hand)
  if (bank === 'below_opening' || bank === 0) {
    return t.table.belowOpening(Math.max(rules.opening, rules.minimumBank) - hand)
  }
  return null
}

/** Why the die `at` cannot be added to a hold. */
function whyNoHold(_rules: RuleSet, { dice }: Turn, _hold: number[], at: number): string {
  return t.table.noScore(dice[at] ?? 0)
}

export const plainWording = { nameHold, nameMove, whyNoBank, whyNoHold }

/** `verdict` is what the rules say of this bank, where it decides the game for the mover. */
export function bankButton(
  turn: Turn,
  choice: Choice | null,
  refusal: string | null,
  verdict: 'wins' | 'loses' | null,
): ButtonProps {
  if (refusal !== null || typeof choice?.bank !== 'number') {
    return { label: t.table.bankPlain, detail: refusal ?? '', enabled: false }
  }
  const { bankTo, bankWins, bankLoses } = t.table
  const words = verdict ? { wins: bankWins, loses: bankLoses }[verdict] : bankTo
  return {
    label: t.table.bank(choice.bank),
    detail: words(scoreOf(turn) + choice.bank),
    enabled: true,
    tone: verdict === 'loses' ? 'warning' : undefined,
  }
}
