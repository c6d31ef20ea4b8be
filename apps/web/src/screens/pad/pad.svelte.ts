import { MAX_PAD_ENTRIES } from '@tenk/protocol'
import { positionAfter, type PadEntry } from '@tenk/rules'
import { t } from '../../i18n/index.ts'
import { padWords } from './words/index.ts'
import { announcer } from '../../ui/announcer.svelte.ts'
import { shownNames } from '../../ui/shown-name.ts'
import { changesBetween } from './changes.ts'
import type { KeptGames } from './kept-games.svelte.ts'
import {
  EMPTY_DRAFT,
  hasDice,
  scoreOfGame,
  type Draft,
  type Mode,
  type PadGame,
  type UndoStep,
} from './pad-game.ts'
import { newsOf } from './wording.ts'

const UNDO_STEPS = 300

/** The open game, scored, with all that can be done to it. */
export class Pad {
  constructor(
    readonly games: KeptGames,
    private readonly current: () => PadGame,
  ) {}

  readonly kept = $derived.by(() => this.current())
  readonly rules = $derived(this.kept.choice.rules)
  private readonly scored = $derived(scoreOfGame(this.kept))
  readonly game = $derived(this.scored.game)
  readonly lines = $derived(this.scored.lines)
  readonly names = $derived(shownNames(this.kept.names.slice(0, this.game.scores.length)))

  readonly nameOf = (player: number) => this.names[player]?.name ?? ''

  setMode(mode: Mode): void {
    this.games.change({ ...this.kept, mode })
  }

  /** A typed number is undone as a whole, and not digit by digit. */
  setDraft(draft: Draft): void {
    const { typed } = this.kept.draft
    if (typed === '' || draft.typed === '' || draft.typed === typed) this.apply({ draft })
    else this.games.change({ ...this.kept, draft })
  }

  rename(names: string[]): void {
    this.games.change({ ...this.kept, names })
  }

  /** `member` is who they are at the night, if it has seated them. */
  dealIn(name: string, member: string | null = null): void {
    const { names, night } = this.kept
    const members = [...this.names.map((_, at) => night?.members[at] ?? null), member]
    this.write(
      { type: 'join' },
      {
        names: [...names.slice(0, this.names.length), name],
        night: night && { ...night, members },
      },
    )
  }

  write(entry: PadEntry, also: Partial<PadGame> = {}): void {
    const { entries, draft } = this.kept
    if (entries.length >= MAX_PAD_ENTRIES && entry.type !== 'end')
      return announcer.show(padWords.full)
    const turnGoesOn =
      entry.type === 'join' || (entry.type === 'quit' && entry.player !== this.game.turn)
    const change = { entries: [...entries, entry], draft: turnGoesOn ? draft : EMPTY_DRAFT }
    if (this.apply({ ...change, ...also, playedAt: Date.now() }, { at: entries.length }))
      this.tell()
  }

  /** Replaces an earlier turn. Gives sentences on what that changed, or null if it was refused. */
  correct(at: number, entry: PadEntry): string[] | null {
    const { scored, kept, rules } = this
    const entries = kept.entries.map((old, place) => (place === at ? entry : old))
    const after = scoreOfGame(kept, entries)
    const sameTurn = !after.game.over && after.game.turn === scored.game.turn
    const draftFits = sameTurn && positionAfter(rules, after.game, kept.draft) !== null
    const draft = draftFits ? kept.draft : EMPTY_DRAFT
    const changes = changesBetween(scored, after, at, this.nameOf)
    const isBegun = hasDice(kept.draft) || kept.draft.typed !== ''
    if (!draftFits && isBegun) changes.push(padWords.changes.draftCleared)
    return this.apply({ entries, draft }, { at, was: kept.entries[at] }) ? changes : null
  }

  readonly undo = (): void => {
    const { kept, lines, rules } = this
    const step = kept.undo.at(-1)
    if (!step) return announcer.show(padWords.nothingToUndo)
    const { draft, at = -1, was } = step
    const entries = kept.entries.flatMap((entry, place) => (place === at ? (was ?? []) : entry))
    const line = lines[at]
    const news = line && !was ? newsOf(rules, line, this.nameOf) : ''
    if (at >= 0 && kept.club) return announcer.show(padWords.club.locked(kept.club.name))
    if (!this.games.change({ ...kept, entries, draft, undo: kept.undo.slice(0, -1) })) return
    if (line) announcer.show(was ? padWords.undoneCorrection : padWords.undone(news))
    else announcer.announce(padWords.undoneDie)
  }

  private apply(change: Partial<PadGame>, step: Omit<UndoStep, 'draft'> = {}): boolean {
    const { kept } = this
    if (kept.club) {
      announcer.show(padWords.club.locked(kept.club.name))
      return false
    }
    const undo = [...kept.undo, { ...step, draft: kept.draft }].slice(-UNDO_STEPS)
    return this.games.change({ ...kept, ...change, undo })
  }

  private tell(): void {
    const { game, rules, nameOf } = this
    const line = this.lines.at(-1)
    if (line) announcer.announce(`${newsOf(rules, line, nameOf)}.`)
    if (!game.over) announcer.announce(t.table.turnOf(nameOf(game.turn)))
  }
}
