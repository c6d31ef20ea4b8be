import { MAX_MOVES, type Review } from '@tenk/protocol'
import type { GameRecord, Move } from '@tenk/rules'
import { m } from '../i18n/review.ts'
import type { ShownName } from '../ui/shown-name.ts'
import { gradeDice } from './dice-grade.ts'
import { bestChoices, luckiest } from './highlights.ts'

type Names = (ShownName | undefined)[]

/** Choices that are worth less win chance than this are not said to have decided anything. */
const WORTH_TELLING = 0.05

export const isEndByServer = (move?: Move | null) => move?.type === 'end' && move.by === 'bot'

/** A record shows the move limit, but not whether a long rest, an organiser or the operator ended it. */
export function whyServerEnded(record: GameRecord | null): string {
  if (!record) return m.story.byServer
  return record.moves.length >= MAX_MOVES ? m.story.atLimit(MAX_MOVES) : m.story.stopped
}

/** What decided the game, in one sentence. */
export function storyOf(record: GameRecord, review: Review, names: Names): string {
  const { winner, moves } = record
  const { players } = review
  const last = moves.at(-1)
  const won = winner === null ? undefined : players[winner]
  if (isEndByServer(last)) return whyServerEnded(record)
  if (!won || last?.type === 'quit') return m.story.cutShort
  const lost = players.find((player) => player !== won)
  if (!lost)
    return m.story[review.exact ? 'alone' : 'aloneEstimate'](won.end, Number(won.start.toFixed(1)))
  if (players.length > 2) {
    const lucky = names[luckiest(review) ?? -1]
    return lucky ? m.story.luckiest(lucky.name) : m.story.dice
  }
  const byChoices = lost.givenAway - won.givenAway
  if (byChoices < WORTH_TELLING) return m.story.dice
  return byChoices > won.luck - lost.luck ? m.story.choices : m.story.both
}

/** Who chose best and who had the dice, or the story where there is nobody to compare. */
export function gistOf(record: GameRecord, review: Review, names: Names): string {
  if (record.winner === null) return m.story.cutShort
  if (names.length === 1) return storyOf(record, review, names)
  const best = bestChoices(record, review)?.players ?? []
  // Bots are not ranked, so with one at the table nobody can be said to have chosen best.
  const chooser = best.length === 1 && !record.bots?.some(Boolean) && names[best[0] ?? -1]
  const lucky = names[luckiest(review) ?? -1]
  if (!chooser || !lucky) return storyOf(record, review, names)
  if (chooser === lucky) return m.summary.hadBoth(lucky.name)
  return `${m.summary.choseBest(chooser.name)} ${m.summary.hadTheDice(lucky.name)}`
}

/** Whether the figures are exact, and if not, why not. */
export function exactnessOf({ rules, players }: GameRecord, { exact }: Review): string {
  if (exact) return m.page.exactWhy
  if (players.length > 2) return m.page.estimateWhy
  return rules.takeOver && players.length > 1 ? m.page.estimateOffers : m.page.estimateUnsolved
}

/** How one player's dice and choices went. */
export function playerSentence(name: string, figures: Review['players'][number]): string {
  const { luck, usualLuck, accuracy } = figures
  const dice = m.summary.dice[gradeDice(luck, usualLuck)]
  const { best = 0, choices = 0 } = accuracy ?? {}
  if (choices === 0) return m.summary.noChoices(name, dice)
  if (best === choices) return m.summary.faultless(name, dice)
  return m.summary.played(name, dice, best, choices)
}
