// What the server keeps of a game, and what becomes of a game when the server has something else.
import { newToken } from '@tenk/client'
import { PAD_VERSIONS, padGameSchema, type SavedPad } from '@tenk/protocol'
import { readGame, writeGame, type PadGame } from './pad-game.ts'

/** Tells one content from another without keeping it: its length and its FNV-1a hash. */
function printOf(value: unknown): string {
  const text = JSON.stringify(value ?? null)
  let hash = 0x811c9dc5
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return `${text.length}-${hash >>> 0}`
}

const known = new WeakMap<PadGame, { body?: SavedPad['game']; print: string; turns: string }>()

/** The turn in play and the way back stay on the device. There is no `body` if no server would take it. */
export function sharedOf(game: PadGame) {
  let shared = known.get(game)
  if (!shared) {
    const { name, ...rules } = writeGame(game).choice
    const choice = Object.fromEntries(Object.entries({ ...rules, ...(name && { name }) }).sort())
    const body = padGameSchema.safeParse({ ...game, choice }).data
    shared = { body, print: printOf(body), turns: printOf(body?.entries) }
    known.set(game, shared)
  }
  return shared
}

/** Whether the server is known to have the game as it is now. */
export const isSaved = (game: PadGame) =>
  game.saved?.print === sharedOf(game).print && game.saved.sure?.version === game.saved.versions[0]

/** The same turns were on the server, so nothing that was played here is only here. */
const hasNoOwnTurns = (game: PadGame) => sharedOf(game).turns === game.saved?.sure?.turns

/** Gives a changed game a new version. It is noted before it is sent, as the answer may be lost. */
export function withVersion(game: PadGame): PadGame {
  const { print, turns } = sharedOf(game)
  if (game.saved?.print === print) return game
  const { versions = [], sure } = game.saved ?? {}
  const earlier = versions.slice(0, PAD_VERSIONS - 1)
  if (sure && !earlier.includes(sure.version)) earlier.splice(-1, 1, sure.version)
  const version = newToken().slice(0, 12)
  return {
    ...game,
    saved: { versions: [version, ...earlier], print, turns, names: game.names, sure },
  }
}

/** `sent` is what the server has taken. The game may have gone on since. */
export function confirmed(game: PadGame, sent: NonNullable<PadGame['saved']>): PadGame {
  const [version = ''] = sent.versions
  if (game.saved?.versions[0] !== version) return game
  return { ...game, saved: { ...sent, sure: { version, turns: sent.turns, names: sent.names } } }
}

/** Null for a game of a later version of the pad. */
export function gameFrom(id: string, { versions, game: body }: SavedPad): PadGame | null {
  const game = readGame({ ...body, id })
  if (!game) return null
  const { print, turns } = sharedOf(game)
  const saved = { versions, print, turns, names: game.names }
  return confirmed({ ...game, saved }, saved)
}

/** It leaves the server's keeping, and stays in this browser. */
export const setApart = (game: PadGame, apart: PadGame['apart']): PadGame => ({
  ...game,
  apart,
  link: undefined,
})

/** A game that is gone from the server goes here too, unless it has turns that were never there. */
export const afterDeletion = (game: PadGame, why: PadGame['apart']): PadGame[] =>
  hasNoOwnTurns(game) ? [] : [setApart(game, why)]

/** The same turns as a game that the server has never seen. */
export const asNew = (game: PadGame): PadGame => ({
  ...game,
  ...{ id: newToken(), saved: undefined, link: undefined, apart: undefined, club: undefined },
})

/** The names of `game`, with those that only `other` has changed since they were `before`. */
const withRenames = (game: PadGame, other: PadGame, before: string[] = []) =>
  game.names.map((name, at) => (name === before[at] ? (other.names[at] ?? name) : name))

/** Two games, of which someone will choose. */
const twins = (own: PadGame, theirs: PadGame) => [{ ...asNew(own), copyOf: own.id }, theirs]

/** What takes the place of a game of which another device has saved `theirs`: one game, or both. */
export function meet(own: PadGame, theirs: PadGame): PadGame[] {
  const [mine, other] = [sharedOf(own), sharedOf(theirs)]
  const { versions = [], print, turns, sure } = own.saved ?? {}
  const line = theirs.saved?.versions ?? []
  if (other.print === print) return [{ ...own, saved: theirs.saved }]
  // The answer is late, and another tab has gone on from there.
  if (versions.includes(line[0] ?? '')) return [own]

  // The latest version that both grew from. A full list of versions has forgotten the older ones.
  const parted = versions.find((version) => line.includes(version))
  const hasArrived = line.includes(versions[0] ?? '')
  const before = (hasArrived ? own.saved : sure)?.names
  const { link, mode, draft, undo } = own
  const taken = { ...theirs, names: withRenames(theirs, own, before), link, mode }
  const names = withRenames(own, theirs, before)
  // Where both have renamed one player, there is a game for each name.
  const clashes = names.some((name, at) => name !== (taken.names[at] ?? name))
  const called = (game: PadGame, by: string[]) => ({
    ...game,
    names: game.names.map((name, at) => by[at] ?? name),
  })
  const joined = (game: PadGame) =>
    clashes ? twins(called(game, names), called(game, taken.names)) : [game]
  if (other.turns === mine.turns) {
    const club = theirs.club ?? (isSaved(own) ? undefined : own.club)
    return joined({ ...taken, club, draft, undo })
  }
  const isBehind =
    (mine.turns === turns && hasArrived) ||
    (hasNoOwnTurns(own) && (line.includes(sure?.version ?? '') || line.length === PAD_VERSIONS))
  if (isBehind) return joined(taken)

  const isAhead = other.turns === sure?.turns && parted === sure.version && !theirs.club
  if (isAhead) {
    const night = own.night && theirs.night && { ...theirs.night, members: own.night.members }
    return joined({ ...own, names, night, saved: theirs.saved })
  }
  return twins({ ...own, names }, { ...taken, club: theirs.club ?? own.club })
}
