import type { Review } from '@tenk/protocol'
import type { GameRecord } from '@tenk/rules'
import type { ShownName } from '../../ui/shown-name.ts'
import { m } from '../../i18n/review.ts'

/** Choices that are worth less win chance than this get no share in the telling. */
const WORTH_TELLING = 0.05

/** Luck or choice, in one sentence. */
export function storyOf({ winner, moves }: GameRecord, review: Review, cast: ShownName[]): string {
  const { players } = review
  const won = winner === null ? undefined : players[winner]
  if (!won || moves.at(-1)?.type === 'quit') return m.story.cutShort
  const lost = players.find((account) => account !== won)
  if (!lost) return m.story.alone(won.end, Number(won.start.toFixed(1)))
  if (players.length > 2) {
    const lucks = players.map(({ luck }) => luck)
    return m.story.luckiest(cast[lucks.indexOf(Math.max(...lucks))]?.name ?? '')
  }
  const byChoices = lost.givenAway - won.givenAway
  if (byChoices < WORTH_TELLING) return m.story.dice
  return byChoices > won.luck - lost.luck ? m.story.choices : m.story.both
}
