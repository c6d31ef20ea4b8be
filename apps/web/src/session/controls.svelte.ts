import { untrack } from 'svelte'
import type { KeyActions } from '../board/keys.ts'
import { allThatScore, withDie, withoutDie } from '../board/picking.ts'
import type { Complaint } from '../board/props.ts'
import { forgetAdvice, wasAdvised } from '../device/advised.ts'
import { settings } from '../device/settings.svelte.ts'
import { playTune } from '../device/sound.ts'
import { t } from '../i18n/index.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import { confirm } from '../ui/question.svelte.ts'
import type { Frame } from './frame.ts'
import { whoseTurn } from './narration.ts'
import type { Session } from './session.svelte.ts'
import { shownTurn, type ShownTurn } from './shown-turn.ts'
import { wording } from '../board/current-wording.svelte.ts'

/** Longer than the gap in a double tap. */
const REPEAT_MS = 400

/** What this device has done with one throw. The next throw starts afresh. */
export interface Draft {
  throwId: number
  hold?: number[]
  complaint?: Complaint
  /** Enter has confirmed the hold, and Roll and Bank are on offer. */
  deciding?: boolean
  /** The button that the coach's choice goes on with. */
  advised?: 'roll' | 'bank'
  /** The move that is on its way to the server. */
  sent?: 'roll' | 'bank' | 'takeOver'
}

/** Turns a player's touches and keys into a hold and a move. Make it while a component is set up. */
export class Controls implements KeyActions {
  readonly draft: Draft
  readonly turn: ShownTurn

  private written = $state.raw<Draft>({ throwId: -1 })
  /** Runs after a move, until a die is touched. A press meanwhile is the second half of a double tap. */
  private repeatTimer = $state.raw<ReturnType<typeof setTimeout>>()

  constructor(
    private readonly session: Session,
    frame: () => Frame,
  ) {
    const throwId = $derived(frame().throwId)
    this.draft = $derived(this.written.throwId === throwId ? this.written : { throwId })
    this.turn = $derived(shownTurn(session, frame(), this.draft.hold))

    // A pick that crossed a join or a quit named the old step, so the others are told again.
    const step = $derived(frame().game.step)
    $effect(() => {
      const hold = untrack(() => this.turn.mine && this.draft.hold)
      if (step > throwId && hold) session.connection.signal({ type: 'select', step, hold })
    })
  }

  get deciding(): boolean {
    return this.draft.deciding === true || this.isOffered
  }

  get isOffered(): boolean {
    return this.turn.mine && Boolean(this.turn.position.offer)
  }

  get busy(): boolean {
    return this.draft.sent !== undefined || this.repeatTimer !== undefined
  }

  /** The hold is already the one that `keepAll` would make, or as good. */
  get keepsAll(): boolean {
    const { rules, position, choice } = this.turn
    const all = allThatScore(rules, position)
    return choice?.points === all?.points && choice?.diceLeft === all?.diceLeft
  }

  toggle(at: number, holding?: boolean): void {
    const { rules, position, hold, player } = this.turn
    // A touch that takes the seat back is not also a pick: the bot's hold may be on the dice.
    if (player?.own && player.standIn) return this.takeBack()
    if (!this.mayPick() || holding === hold.includes(at)) return
    if (position.waiting.includes(at)) return this.refuse(t.table.waits, at)
    const picked = (hold.includes(at) ? withoutDie : withDie)(rules, position, hold, at)
    if (picked) this.pick(picked)
    else this.refuse(wording.whyNoHold(rules, position, hold, at), at)
  }

  keepAll(): void {
    if (!this.mayPick() || this.keepsAll) return
    this.pick(allThatScore(this.turn.rules, this.turn.position)?.hold ?? [])
  }

  pick(hold: number[]): void {
    const { rules, position, frame } = this.turn
    this.takeBack()
    this.stopRepeatTimer()
    playTune(hold.length > this.turn.hold.length ? 'hold' : 'release')
    this.written = { throwId: frame.throwId, hold }
    this.session.connection.signal({ type: 'select', step: frame.game.step, hold })
    const name = wording.nameHold(rules, position, hold) || t.table.released
    const { isHot, scene } = this.turn
    const more = [...(isHot ? [t.moment.hotDice] : []), ...(wording.tellTurn?.(scene) ?? [])]
    announcer.announce(more.length > 0 ? `${name}. ${more.join(' ')}` : name)
  }

  /** Marks the button that the coach advises, until the pick changes. */
  advise(advised: Draft['advised']): void {
    this.written = { ...this.draft, advised }
  }

  roll(): void {
    if (this.busy || !this.mayAct()) return
    if (this.turn.choice?.mayRoll) void this.send('roll')
    else this.refuse(t.table.holdOne)
  }

  bank(): void {
    if (this.busy || !this.mayAct()) return
    const refusal = this.whyNoBank()
    if (refusal) return this.refuse(refusal)
    settings.banks.value++
    void this.send('bank')
  }

  takeOver(): void {
    if (!this.busy && this.isOffered) void this.send('takeOver')
  }

  /** Gives up the turn short of the opening. */
  async stop(): Promise<void> {
    const asked = this.draft
    if (!asked.sent && (await confirm(t.table.stop)) && this.draft === asked)
      await this.send('bank')
  }

  /** TenK's Enter: offers roll or stand where standing is allowed, and otherwise rolls. */
  confirmHold(): void {
    // An offer is answered on one of the two buttons, and never in passing.
    if (this.isOffered) return
    if (!this.turn.mine || this.whyNoBank()) this.roll()
    else this.written = { ...this.draft, deciding: true }
  }

  reconsider(): void {
    this.written = { ...this.draft, deciding: false }
  }

  private whyNoBank(): string | null {
    const { rules, position, choice } = this.turn
    return wording.whyNoBank(rules, position, choice)
  }

  private mayAct(): boolean {
    const { mine, player } = this.turn
    if (this.draft.sent || this.session.playback.showsEndedTurn) return false
    if (!mine) announcer.announce(whoseTurn(this.session, player))
    return mine
  }

  private mayPick(): boolean {
    if (!this.mayAct()) return false
    if (!this.turn.isThrown) this.refuse(t.table.rollFirst)
    return this.turn.isThrown
  }

  private takeBack(): void {
    const { player } = this.turn
    if (player?.standIn) void this.session.send({ type: 'takeBack', seat: player.id })
  }

  private refuse(text: string, at?: number): void {
    this.stopRepeatTimer()
    this.written = { ...this.draft, complaint: { text, at } }
    playTune('refuse')
    announcer.announce(text)
  }

  private stopRepeatTimer(): void {
    clearTimeout(this.repeatTimer)
    this.repeatTimer = undefined
  }

  private async send(sent: NonNullable<Draft['sent']>): Promise<void> {
    const { hold, frame } = this.turn
    const { throwId } = frame
    this.written = { throwId, hold, sent }
    this.repeatTimer = setTimeout(() => this.stopRepeatTimer(), REPEAT_MS)
    const move = sent === 'takeOver' ? { type: 'roll' as const, takeOver: true } : { type: sent }
    const advice = wasAdvised(frame.game) && { advised: true as const }
    const saved = await this.session.send({ ...move, ...advice, step: frame.game.step, hold })
    if (saved) forgetAdvice(frame.game)
    else if (this.written.throwId === throwId) this.written = { throwId, hold }
  }
}
