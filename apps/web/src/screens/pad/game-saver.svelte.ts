import type { Result } from '@tenk/client'
import { isWorthResending, type PadList } from '@tenk/protocol'
import { SvelteMap } from 'svelte/reactivity'
import { api } from '../../device/api.ts'
import { announcer } from '../../ui/announcer.svelte.ts'
import { games } from './kept-games.svelte.ts'
import { hasDice, type PadGame } from './pad-game.ts'
import {
  afterDeletion,
  confirmed,
  gameFrom,
  isSaved,
  meet,
  sharedOf,
  withVersion,
} from './saved-game.ts'
import { padWords } from './words/index.ts'

type Listed = PadList['games'][number]

const mayPass = (answer: Result<unknown>) => !answer.ok && isWorthResending(answer.code)

/** Brings this browser's games and the player's saved ones into step. */
class GameSaver {
  /** The games that the server will not take, each with the print that it refused. */
  readonly refused = new SvelteMap<string, string>()
  /** Versions that a later pad has saved, and that this one cannot read. */
  private readonly unreadable: string[] = []

  /** Whether there is anything that the server should have and has not. */
  get isDue(): boolean {
    return games.deleted.length > 0 || games.all.some((game) => this.owes(game))
  }

  /** False if it is worth trying again. */
  async run(): Promise<boolean> {
    const list = await api('GET /api/me/pads', { query: { player: games.player } })
    if (!list.ok) return false
    games.belongTo(list.value)
    const listed = new SvelteMap(list.value.games.map((it) => [it.id, it]))
    for (const id of games.deleted) {
      if (mayPass(await api('DELETE /api/me/pads/:id', { id }))) return false
      games.noteDeleted(id)
      listed.delete(id)
      this.refused.clear()
    }
    for (const id of new Set([...games.all.map(({ id }) => id), ...listed.keys()])) {
      games.sync()
      if (games.player !== list.value.player) return false
      if (!(await this.bringIntoStep(id, listed.get(id)))) return false
    }
    return true
  }

  private owes(game: PadGame): boolean {
    const isWorthSaving = game.saved !== undefined || game.entries.length > 0
    const isRefused = this.refused.get(game.id) === sharedOf(game).print
    return isWorthSaving && !game.apart && !isRefused && !isSaved(game)
  }

  private async bringIntoStep(id: string, listed: Listed | undefined): Promise<boolean> {
    if (!games.find(id))
      return !listed || this.unreadable.includes(listed.version) || this.fetch(listed)
    // A device that is linked to its former player again finds their games in the list.
    const link = listed?.link ?? undefined
    games.update(id, (game) =>
      listed && (game.apart || game.link !== link) ? { ...game, link, apart: undefined } : game,
    )
    const game = games.find(id)
    if (!game || game.apart) return true
    const differs = listed?.version !== game.saved?.versions[0]
    const isRefused = this.refused.get(id) === sharedOf(game).print
    return this.owes(game) || (differs && !isRefused) ? this.send(id) : true
  }

  private async fetch({ id, version, link }: Listed): Promise<boolean> {
    const { player } = games
    const answer = await api('GET /api/me/pads/:id', { id })
    if (!answer.ok) return !mayPass(answer)
    const game = gameFrom(id, answer.value)
    games.sync()
    if (!game) this.unreadable.push(version)
    else if (games.player === player) games.add({ ...game, link: link ?? undefined })
    return true
  }

  /** Where the server has something else, its answer says what. */
  private async send(id: string): Promise<boolean> {
    games.update(id, withVersion)
    const [game, { player }] = [games.find(id), games]
    if (!game?.saved) return true
    const { saved } = game
    const { body, print } = sharedOf(game)
    const answer =
      body &&
      (await api('PUT /api/me/pads/:id', {
        id,
        body: { player, versions: saved.versions, game: body },
      }))
    if (!answer?.ok) {
      if (answer && (mayPass(answer) || answer.code === 'stale')) return false
      this.refused.set(id, print)
      return true
    }
    this.refused.delete(id)
    const { instead } = answer.value
    const theirs = instead && gameFrom(id, instead)
    const [before] = games.all
    if (answer.value.saved) games.update(id, (now) => confirmed(now, saved))
    else if (theirs) games.update(id, (now) => meet(now, theirs))
    else if (!instead) games.update(id, (now) => afterDeletion(now, 'deleted'))
    else this.refused.set(id, print)
    if (before?.id === id) tellOf(before)
    return true
  }
}

/** Says what another device has done to the game that is in front of someone. */
function tellOf(before: PadGame): void {
  const now = games.find(before.id)
  if (!games.isShown) return
  if (!now) return announcer.show(padWords.saving.deleted)
  if (sharedOf(now).turns === sharedOf(before).turns || games.twinOf(now)) return
  if (hasDice(before.draft) || before.draft.typed) announcer.show(padWords.saving.wentOn)
  else announcer.announce(padWords.saving.wentOn)
}

export const gameSaver = new GameSaver()
