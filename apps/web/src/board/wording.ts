import {
  bustChanceAfter,
  facesAt,
  readHold,
  scoreOf,
  type Choice,
  type Move,
  type RuleSet,
  type Turn,
} from '@tenk/rules'
import { locale, t } from '../i18n/index.ts'
import type { ButtonProps } from './props.ts'

/** "Full house · 800", or '' for dice that are no hold. */
export function nameHold(rules: RuleSet, turn: Turn, hold: readonly number[]): string {
  const reading = readHold(rules, facesAt(turn.dice, hold))
  if (!reading) return ''
  const parts = reading.combinations.map(({ kind, faces: [face = 0, ...others] }) =>
    kind === 'singles' || kind === 'ofAKind'
      ? t.table.sameFace(others.length + 1, face)
      : t.rules.combinations[kind],
  )
  return `${parts.join(' + ')} · ${locale.format.num(reading.points)}`
}

/** One line for a move that ended a turn or changed who plays; '' for any other. */
export function nameMove({ type, bust, points, by }: Move, name: string): string {
  return {
    roll: bust ? t.told.bust(name, -points) : '',
    bank: points > 0 ? t.told.banked(name, points) : t.told.stopped(name),
    quit: t.told.quit(name),
    join: t.told.joined(name),
    end: by === 'bot' ? t.told.endedAtLimit : t.told.ended,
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
export function whyNoBank(rules: RuleSet, choice: Choice | null): string | null {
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

/** `verdict` is what the rules say of this bank, where it decides the game for the mover. */
export function bankButton(
  rules: RuleSet,
  turn: Turn,
  choice: Choice | null,
  verdict: 'wins' | 'loses' | null = null,
): ButtonProps {
  const refusal = whyNoBank(rules, choice)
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
