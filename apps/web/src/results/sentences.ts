import { MAX_MOVES, type Review } from '@tenk/protocol'
import type { GameRecord, Move } from '@tenk/rules'
import { reviewWords } from './words/index.ts'
import type { ShownName } from '../ui/shown-name.ts'
import { gradeDice } from './dice-grade.ts'
import { bestChoices, luckiest } from './highlights.ts'

type Names = (ShownName | undefined)[]

/** Choices that are worth less win chance than this are not said to have decided anything. */
const WORTH_TELLING = 0.05
/** Once a person has given away this much, the dice are not said to have mattered most. */
const A_LOT = 0.15

export const isEndByServer = (move?: Move | null) => move?.type === 'end' && move.by === 'bot'

/** A record shows the move limit, but not whether a long rest, an organiser or the operator ended it. */
export function whyServerEnded(record: GameRecord | null): string {
  if (!record) return reviewWords.story.byServer
  return record.moves.length >= MAX_MOVES
    ? reviewWords.story.atLimit(MAX_MOVES)
    : reviewWords.story.stopped
}

/** What decided the game, in one sentence. */
export function storyOf(record: GameRecord, review: Review, names: Names): string {
  const { winner, moves } = record
  const { players } = review
  const last = moves.at(-1)
  const won = winner === null ? undefined : players[winner]
  if (isEndByServer(last)) return whyServerEnded(record)
  if (!won || last?.type === 'quit') return reviewWords.story.cutShort
  const lost = players.find((player) => player !== won)
  if (!lost)
    return reviewWords.story[review.exact ? 'alone' : 'aloneEstimate'](
      won.end,
      Number(won.start.toFixed(1)),
    )
  const { story } = reviewWords
  const byChoices = players.length > 2 ? 0 : lost.givenAway - won.givenAway
  if (byChoices >= WORTH_TELLING && byChoices > won.luck - lost.luck) return story.choices
  const byPeople = Math.max(...players.map((it, at) => (record.bots?.[at] ? 0 : it.givenAway)))
  if (byPeople >= A_LOT) return story.costly
  const lucky = players.length > 2 && names[luckiest(review) ?? -1]
  if (lucky) return lucky.isYou ? reviewWords.you.luckiest : story.luckiest(lucky.name)
  return Math.max(byChoices, byPeople) >= WORTH_TELLING ? story.both : story.dice
}

/** Who chose best and who had the dice, or the story where there is nobody to compare. */
export function gistOf(record: GameRecord, review: Review, names: Names): string {
  if (record.winner === null) return reviewWords.story.cutShort
  if (names.length === 1) return storyOf(record, review, names)
  const best = bestChoices(record, review)?.players ?? []
  // Bots are not ranked, so with one at the table nobody can be said to have chosen best.
  const chooser = best.length === 1 && !record.bots?.some(Boolean) && names[best[0] ?? -1]
  const luckiestAt = luckiest(review) ?? -1
  const { luck = 0, usualLuck = 0 } = review.players[luckiestAt] ?? {}
  // Nobody is said to have had the dice whose dice the review calls average.
  const lucky = gradeDice(luck, usualLuck) !== 'average' && names[luckiestAt]
  // Whoever gave a lot away is not told that they chose well and lacked only luck.
  const choseWell = best.every((at) => (review.players[at]?.givenAway ?? 0) < A_LOT)
  if (!chooser || !lucky || !choseWell) return storyOf(record, review, names)
  if (chooser === lucky) return reviewWords.summary.hadBoth(lucky.name)
  return `${reviewWords.summary.choseBest(chooser.name)} ${reviewWords.summary.hadTheDice(lucky.name)}`
}

/** Whether the figures are exact, and if not, why not. */
export function exactnessOf({ rules, players }: GameRecord, { exact }: Review): string {
  if (exact) return reviewWords.page.exactWhy
  if (players.length > 2) return reviewWords.page.estimateWhy
  return rules.takeOver && players.length > 1
    ? reviewWords.page.estimateOffers
    : reviewWords.page.estimateUnsolved
}

/** How one player's dice and choices went. */
export function playerSentence(
  { name, isYou }: ShownName,
  figures: Review['players'][number],
): string {
  const { luck, usualLuck, accuracy } = figures
  const grade = gradeDice(luck, usualLuck)
  const dice = reviewWords.summary.dice[grade]
  const { best = 0, choices = 0 } = accuracy ?? {}
  if (isYou) return `${reviewWords.you.dice[grade]} ${reviewWords.you.found(best, choices)}`
  if (choices === 0) return reviewWords.summary.noChoices(name, dice)
  if (best === choices) return reviewWords.summary.faultless(name, dice)
  return reviewWords.summary.played(name, dice, best, choices)
}
