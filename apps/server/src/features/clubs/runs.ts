// Runs take a walk through a club's games in order. Where it has got to is saved, so a read walks
// only the latest. It starts again when a game is changed, or put in, among those that it has passed.
import { setImmediate as yieldToGames } from 'node:timers/promises'
import { UNDATED_BEFORE, type ClubHistory } from '@tenk/protocol'
import { groupBy } from '../../lib/group-by.ts'
import type { GameKey } from './store/games.ts'
import type { ClubStores } from './store/index.ts'

/** Few enough that no table notices the wait. */
const GAMES_PER_STEP = 400
/** The latest games are those that get corrected, so they are left unsaved. */
const UNSAVED = { least: 10, most: 20 }

interface Run {
  wins: number
  from: number
  until: number
}

interface Walk extends GameKey {
  runs: Record<string, { longest?: Run; running?: Run }>
}

async function savedWalk(stores: ClubStores, club: string): Promise<Walk> {
  const saved = await stores.runs.find(club)
  const { ended_at = UNDATED_BEFORE, game = '', runs = '{}' } = saved ?? {}
  return { ended_at, game, runs: JSON.parse(runs) as Walk['runs'] }
}

async function nextGames(stores: ClubStores, club: string, walk: Walk) {
  const lines = await stores.runs.linesAfter(club, walk, GAMES_PER_STEP)
  return [...groupBy(lines, ({ game }) => game).values()]
}

function pass(walk: Walk, games: Awaited<ReturnType<typeof nextGames>>): void {
  for (const { game, ended_at, member, won } of games.flat()) {
    const own = (walk.runs[member] ??= {})
    const { wins = 0, from = ended_at } = own.running ?? {}
    own.running = won ? { wins: wins + 1, from, until: ended_at } : undefined
    if (won && wins >= (own.longest?.wins ?? 0)) own.longest = own.running
    Object.assign(walk, { game, ended_at })
  }
}

/** Takes the saved walk one step on. True if there may be more to save. */
async function saveStep(stores: ClubStores, { code: club }: { code: string }): Promise<boolean> {
  const walk = await savedWalk(stores, club)
  const games = await nextGames(stores, club, walk)
  pass(walk, games.slice(0, -UNSAVED.least))
  await stores.runs.save({ ...walk, club, runs: JSON.stringify(walk.runs) })
  return games.length === GAMES_PER_STEP
}

/** Each member's most wins in a row, among the counted games that they played. The earliest of equals stands. */
export async function longestRuns(stores: ClubStores, club: string): Promise<ClubHistory['runs']> {
  let walk = await savedWalk(stores, club)
  let games = await nextGames(stores, club, walk)
  if (games.length > UNSAVED.most) {
    // A full disk is no reason to refuse a page, so what cannot be saved is walked below.
    while (await stores.change(club, saveStep).catch(() => false)) await yieldToGames()
    walk = await savedWalk(stores, club)
    games = await nextGames(stores, club, walk)
  }
  pass(walk, games)
  while (games.length === GAMES_PER_STEP) {
    await yieldToGames()
    games = await nextGames(stores, club, walk)
    pass(walk, games)
  }
  const iso = (time: number) => new Date(time).toISOString()
  return Object.entries(walk.runs)
    .flatMap(([member, { longest }]) => (longest ? [{ member, ...longest }] : []))
    .sort((a, b) => b.wins - a.wins || a.until - b.until)
    .map((run) => ({ ...run, from: iso(run.from), until: iso(run.until) }))
}
