import { choiceFor, type Choice, type RuleSet, type VisibleGame } from '@tenk/rules'
import { houseWording } from '../board/house-rules/house-wording.ts'
import type { KeyActions } from '../board/keys.ts'
import { allThatScore, withDie, withoutDie } from '../board/picking.ts'
import type { Complaint } from '../board/props.ts'
import { playTune } from '../device/sound.ts'
import { isListOf, isObject } from '../device/storage.ts'
import { t } from '../i18n/index.ts'
import { announcer } from '../ui/announcer.svelte.ts'

export interface PracticeMove {
  type: 'roll' | 'bank'
  hold: number[]
  takeOver?: true
}

const isHold = isListOf((at) => typeof at === 'number')

export function isPracticeMove(value: unknown): value is PracticeMove {
  if (!isObject(value) || !('type' in value && 'hold' in value)) return false
  return (value.type === 'roll' || value.type === 'bank') && isHold(value.hold)
}

interface Setting {
  rules: RuleSet
  game: VisibleGame
  /** Whether a move can be made now. */
  live: boolean
}

interface Draft {
  game: VisibleGame
  hold: number[]
  complaint?: Complaint
  deciding?: boolean
}

/** Turns touches and keys into a legal move, on a board that has no table behind it. */
export class Practice implements KeyActions {
  /** What has been done with this position. The next one starts afresh. */
  readonly draft: Draft
  readonly choice: Choice | null

  private written = $state.raw<Draft>()

  constructor(
    private readonly setting: () => Setting,
    private readonly onmove: (move: PracticeMove) => void,
  ) {
    const { rules, game } = $derived(setting())
    this.draft = $derived(this.written?.game === game ? this.written : { game, hold: [] })
    this.choice = $derived(choiceFor(rules, game, this.draft.hold))
  }

  get deciding(): boolean {
    return this.draft.deciding === true || Boolean(this.draft.game.offer)
  }

  toggle(at: number, holding?: boolean): void {
    const { rules, game } = this.setting()
    const { hold } = this.draft
    if (!this.mayPick() || holding === hold.includes(at)) return
    if (game.waiting.includes(at)) return this.refuse(t.table.waits, at)
    const picked = (hold.includes(at) ? withoutDie : withDie)(rules, game, hold, at)
    if (picked) this.pick(picked)
    else this.refuse(houseWording.whyNoHold(rules, game, hold, at), at)
  }

  keepAll(): void {
    const { rules, game } = this.setting()
    if (this.mayPick()) this.pick(allThatScore(rules, game)?.hold ?? [])
  }

  roll(): void {
    if (!this.setting().live) return
    if (this.choice?.mayRoll) this.onmove({ type: 'roll', hold: this.choice.hold })
    else this.refuse(t.table.holdOne)
  }

  bank(): void {
    if (!this.setting().live) return
    const refusal = this.whyNoBank()
    if (refusal) this.refuse(refusal)
    else this.onmove({ type: 'bank', hold: this.draft.hold })
  }

  takeOver(): void {
    const { game, live } = this.setting()
    if (live && game.offer) this.onmove({ type: 'roll', hold: [], takeOver: true })
  }

  confirmHold(): void {
    if (this.draft.game.offer) return
    if (this.whyNoBank()) this.roll()
    else this.written = { ...this.draft, deciding: true }
  }

  reconsider(): void {
    this.written = { ...this.draft, deciding: false }
  }

  refuse(text: string, at?: number): void {
    this.written = { ...this.draft, complaint: { text, at }, deciding: false }
    playTune('refuse')
    announcer.announce(text)
  }

  private whyNoBank(): string | null {
    const { rules, game } = this.setting()
    return houseWording.whyNoBank(rules, game, this.choice)
  }

  private mayPick(): boolean {
    const { game, live } = this.setting()
    if (live && game.dice.length === 0) this.refuse(t.table.rollFirst)
    return live && game.dice.length > 0
  }

  private pick(hold: number[]): void {
    const { rules, game } = this.setting()
    playTune(hold.length > this.draft.hold.length ? 'hold' : 'release')
    this.written = { game, hold }
    announcer.announce(houseWording.nameHold(rules, game, hold) || t.table.released)
  }
}
