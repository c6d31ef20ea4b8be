import { countsForSkill, type PersonFigures, type Review } from '@tenk/protocol'
import type { GameRecord } from '@tenk/rules'
import { locale } from '../i18n/index.ts'
import { shownAccuracy } from './accuracy.ts'
import { reviewWords } from './words/index.ts'

/** A game is as usual within this share of what is usually given away, or this much of a win. */
const SAME_COST = { share: 0.35, least: 0.015 }
const SAME_ACCURACY = 0.08
/** Fewer choices or games than this say too little about accuracy. */
const LEAST = { choices: 5, games: 3 }

const verdictOn = (gain: number, same: number) =>
  Math.abs(gain) <= same ? 'same' : gain > 0 ? 'better' : 'worse'

export interface Comparison {
  verdict?: ReturnType<typeof verdictOn>
  title: string
  note: string
}

/** How a player's game compares with their usual: as skill measures it if it can, or else by accuracy. */
export function compareWithUsual(
  record: GameRecord,
  review: Review,
  player: number,
  usual: Pick<PersonFigures, 'skill' | 'accuracy' | 'games'> | undefined,
): Comparison | null {
  const { usual: words } = reviewWords
  const { percent } = locale.format
  const { givenAway = 0, accuracy } = review.players[player] ?? {}
  if (review.exact && countsForSkill(record, player)) {
    if (!usual?.skill) return { title: words.first(percent(givenAway)), note: words.firstWhy }
    const cost = usual.skill.givenAway
    const verdict = verdictOn(cost - givenAway, Math.max(SAME_COST.share * cost, SAME_COST.least))
    const note = words.givenAway(percent(givenAway), percent(cost))
    return { verdict, title: words.verdicts[verdict], note }
  }
  if (!accuracy || accuracy.choices < LEAST.choices) return null
  if (!usual || usual.accuracy === null || usual.games < LEAST.games) return null
  const share = accuracy.best / accuracy.choices
  const verdict = verdictOn(share - usual.accuracy, SAME_ACCURACY)
  const note = words.accuracy(percent(shownAccuracy(share)), percent(shownAccuracy(usual.accuracy)))
  return { verdict, title: words.verdicts[verdict], note }
}
