import type { Result } from '@tenk/client'
import { NOTICEABLE_COST, PUZZLE_LEVELS } from '@tenk/protocol'
import { replay } from '@tenk/rules'
import * as z from 'zod/mini'
import { api } from '../../device/api.ts'
import { load, save } from '../../device/storage.ts'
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

const GAMES_SEARCHED = 5
const MISTAKES_PER_GAME = 3
/** A mistake comes back only if it cost this many times what a review notices. */
const CLEAR = 10

/** A game whose review cannot be had just now gives none this time. */
async function mistakesIn(id: string, you: number[], signal: AbortSignal): Promise<Study[]> {
  const answer = await api('GET /api/games/:id/review', { id, signal })
  if (!answer.ok || !answer.value) return []
  const { mistakes, measure } = answer.value
  const own = mistakes.filter(
    ({ player, cost }) => you.includes(player) && cost >= CLEAR * NOTICEABLE_COST[measure],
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

/** The costliest choices of the player's latest games, but for those that they have since got right. */
export async function fetchOwnMistakes(signal: AbortSignal): Promise<Result<Study[]>> {
  const past = await api('GET /api/me/games', { signal })
  if (!past.ok) return past
  const found: Study[] = []
  const games = past.value.games.filter(({ hasRecord }) => hasRecord).slice(0, GAMES_SEARCHED)
  for (const { id, you } of games) found.push(...(await mistakesIn(id, you, signal)))
  const mended = mendedMistakes()
  return { ok: true, value: found.filter((study) => !mended.includes(puzzleLink(study))) }
}
