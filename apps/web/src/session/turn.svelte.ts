import type { GameView } from '@tenk/protocol'
import { facesAt, judgeBank, judgeHold, type Held, type RuleSet } from '@tenk/rules'
import { settings } from '../device/settings.svelte.ts'
import { playTune } from '../device/sound.ts'
import { t } from '../i18n/index.ts'
import type { Player } from './players.ts'
import type { Session } from './session.svelte.ts'
import { confirm } from '../ui/question.svelte.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import { nameHold, whoseTurn } from './narration.ts'
import { withDie, withoutDie } from '../board/picking.ts'
import type { Frame } from '../board/frame.ts'

/** What this device has done at one step of the game. The next step starts afresh. */
interface Draft {
  step: number
  hold?: number[]
  /** Why the last thing tried was refused, and the die that it was tried on. */
  complaint?: { text: string; at?: number }
  /** The hold is confirmed, and roll or stand is on offer. */
  deciding?: boolean
  sent?: 'roll' | 'bank'
}

/** The turn on the felt: what is held, what that is worth, and this device's part in it. */
export class Turn {
  private written = $state.raw<Draft>({ step: -1 })

  readonly frame: Frame
  readonly game: GameView
  readonly draft: Draft
  readonly hold: number[]
  /** Null until some dice are held. */
  readonly held: Held | null

  constructor(
    readonly session: Session,
    frame: () => Frame,
  ) {
    this.frame = $derived(frame())
    this.game = $derived(this.frame.game)
    this.draft = $derived(
      this.written.step === this.game.step ? this.written : { step: this.game.step },
    )
    this.hold = $derived(
      this.draft.hold ??
        (session.state.game?.step === this.game.step ? session.state.selection : []),
    )
    this.held = $derived(judgeHold(this.rules, this.game, this.hold))
  }

  get rules(): RuleSet {
    return this.session.room.rules
  }

  /** The player whom the felt belongs to. */
  get index(): number {
    const { last, turn } = this.game
    return this.session.playback.showsEndedTurn && last ? last.player : turn
  }

  get player(): Player | undefined {
    return this.session.player(this.game, this.index)
  }

  get mine(): boolean {
    return this.player?.own === true && !this.session.playback.showsEndedTurn
  }

  /** While dice tumble, a good throw must look no different from a bust. */
  get prompted(): boolean {
    return this.mine && (this.session.playback.phase !== 'tumble' || this.held !== null)
  }

  /** The turn's first throw is still to come. */
  get fresh(): boolean {
    return this.game.dice.length === 0
  }

  get score(): number {
    return this.game.scores[this.index] ?? 0
  }

  /** With the selection in it. A bust's hand stays until its dice have landed. */
  get hand(): number {
    return (
      this.held?.hand ??
      (this.session.playback.phase === 'tumble' ? this.frame.stake : this.game.hand)
    )
  }

  /** The points that a bank would add, or why it is refused. */
  get banking(): ReturnType<typeof judgeBank> | null {
    return this.held && judgeBank(this.rules, this.score, this.held)
  }

  /** Why Bank is off; null when it is on. */
  get bankBar(): string | null {
    const { banking, rules, hand } = this
    if (banking === null) return this.fresh ? t.table.rollFirst : t.table.holdFirst
    if (banking === 'must_roll') return t.table.mustRoll
    if (banking === 'below_minimum') return t.table.belowMinimum(rules.minimumBank - hand)
    if (banking === 'below_opening' || banking === 0) {
      return t.table.belowOpening(Math.max(rules.opening, rules.minimumBank) - hand)
    }
    return null
  }

  toggle(at: number, holding = !this.hold.includes(at)): void {
    const { rules, game, hold } = this
    if (!this.mayAct() || holding === hold.includes(at)) return
    if (this.fresh) return this.refuse(t.table.rollFirst)
    if (game.waiting.includes(at)) return this.refuse(t.table.waits, at)
    const picked = (holding ? withDie : withoutDie)(rules, game, hold, at)
    if (picked) this.pick(picked)
    else this.refuse(t.table.noScore(game.dice[at] ?? 0), at)
  }

  pick(hold: number[]): void {
    const { step, dice } = this.game
    playTune(hold.length > this.hold.length ? 'hold' : 'release')
    this.written = { step, hold }
    this.session.connection.signal({ type: 'select', step, hold })
    const name = nameHold(this.rules, facesAt(dice, hold)) || t.table.released
    announcer.announce(this.held?.diceLeft === 0 ? `${name}. ${t.moment.hotDice}` : name)
  }

  roll(): void {
    if (!this.mayAct()) return
    if (this.fresh || this.held) void this.send('roll')
    else this.refuse(t.table.holdOne)
  }

  bank(): void {
    if (!this.mayAct()) return
    if (this.bankBar) return this.refuse(this.bankBar)
    settings.banks.value++
    void this.send('bank')
  }

  /** Gives up the turn short of the opening. */
  async stop(): Promise<void> {
    const asked = this.draft
    if ((await confirm(t.table.stop)) && this.draft === asked) await this.send('bank')
  }

  /** TenK's Enter: offers roll or stand where standing is allowed, and otherwise rolls. */
  confirmHold(): void {
    if (!this.mine || this.bankBar) this.roll()
    else this.written = { ...this.draft, deciding: true }
  }

  reconsider(): void {
    this.written = { ...this.draft, deciding: false }
  }

  private mayAct(): boolean {
    if (this.draft.sent || this.session.playback.showsEndedTurn) return false
    if (!this.mine) announcer.announce(whoseTurn(this.session, this.player))
    return this.mine
  }

  private refuse(text: string, at?: number): void {
    this.written = { ...this.draft, complaint: { text, at } }
    playTune('refuse')
    announcer.announce(text)
  }

  private async send(type: 'roll' | 'bank'): Promise<void> {
    const { hold } = this
    const { step } = this.game
    this.written = { step, hold, sent: type }
    const saved = await this.session.send({ type, step, hold })
    if (!saved && this.written.step === step) this.written = { step, hold }
  }
}
