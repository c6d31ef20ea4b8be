import type { Result } from '@tenk/client'
import { NOTICEABLE_COST, PUZZLE_LEVELS, type Habit, type PastGame } from '@tenk/protocol'
import { replay } from '@tenk/rules'
import * as z from 'zod/mini'
import { api } from '../../device/api.ts'
import { load, save } from '../../device/storage.ts'
import { me } from '../../people/profile.svelte.ts'
import { positionIn, puzzleLink, type Study } from '../../teaching/position-link.ts'

/** So many right answers lead to the next level, and a wrong one takes one of them back. */
const STEPS_PER_LEVEL = 3
const MOST_STEPS = PUZZLE_LEVELS * STEPS_PER_LEVEL - 1
const MENDED_KEPT = 200

const steps = () => load('puzzleSteps', z.number().check(z.gte(0), z.lte(MOST_STEPS))) ?? 0

export const currentLevel = () => 1 + Math.floor(steps() / STEPS_PER_LEVEL)

export function countAnswer(right: boolean): void {
  save('puzzleSteps', Math.min(Math.max(steps() + (right ? 1 : -1), 0), MOST_STEPS))
}

/** The links of the player's own mistakes that they have since got right, latest first. */
const mendedMistakes = () => load('mendedMistakes', z.array(z.string())) ?? []

export function mendMistake(link: string): void {
  save('mendedMistakes', [...new Set([link, ...mendedMistakes()])].slice(0, MENDED_KEPT))
}

const GAMES_SEARCHED = { any: 5, habit: 10 }
const MISTAKES_PER_GAME = 3
/** A mistake comes back only if it cost this many times what a review notices. A habit's add up. */
const CLEAR = { any: 10, habit: 4 }

/** A game whose review cannot be had just now gives none this time. */
async function mistakesIn(game: PastGame, habit: Habit | undefined, signal: AbortSignal) {
  const { id } = game
  const you = game.you.filter((place) => !game.unjudged.includes(place))
  const answer = await api('GET /api/games/:id/review', { id, signal })
  if (!answer.ok || !answer.value) return []
  const { mistakes, measure } = answer.value
  const least = CLEAR[habit ? 'habit' : 'any'] * NOTICEABLE_COST[measure]
  const own = mistakes.filter(
    (it) => you.includes(it.player) && it.cost >= least && (!habit || it.habit === habit),
  )
  const record = own.length > 0 && (await api('GET /api/games/:id', { id, signal }))
  if (!record || !record.ok) return []
  const { rules, preset } = record.value
  const { moves } = replay(record.value)
  return own.slice(0, MISTAKES_PER_GAME).flatMap(({ move }) => {
    const before = moves[move]?.before
    return before ? positionIn(rules, preset, before, before.out) : []
  })
}

/** The costliest choices of this person's latest games, but for those that they have since got right. */
export async function fetchOwnMistakes(
  habit: Habit | undefined,
  signal: AbortSignal,
): Promise<Result<Study[]>> {
  const past = await api('GET /api/me/games', { query: { person: me.person?.id }, signal })
  if (!past.ok) return past
  const games = past.value.games
    .filter(({ hasRecord }) => hasRecord)
    .slice(0, GAMES_SEARCHED[habit ? 'habit' : 'any'])
  const found = await Promise.all(games.map((game) => mistakesIn(game, habit, signal)))
  const mended = mendedMistakes()
  return { ok: true, value: found.flat().filter((study) => !mended.includes(puzzleLink(study))) }
}
