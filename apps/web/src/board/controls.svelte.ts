import { choiceFor, type Choice } from '@tenk/rules'
import { settings } from '../device/settings.svelte.ts'
import { playSound } from '../device/sound.ts'
import { t } from '../i18n/index.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import { pressKey, type KeyActions } from './keys.ts'
import { allThatScore, withDie, withoutDie, withSet } from './picking.ts'
import { turnProps, withOnlyHold, type Complaint, type Scene } from './props.ts'
import { tellDecision, tellDice, tellKeeps, tellRules } from './speech.ts'
import { nameHold, whyNoBank, whyNoHold } from './wording.ts'

/** A legal move, as `play` of the rules takes it. */
export interface BoardMove {
  type: 'roll' | 'bank'
  hold: number[]
  takeOver?: true
}

/** What has been done with one throw. The next throw starts afresh. */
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

/** What the controls need of whoever runs the game. */
interface Runner<Shown> {
  throwId: () => number
  /** `picked` is absent until a die of this throw has been touched. */
  scene: (picked?: number[]) => Shown
  onmove: (move: BoardMove) => void
}

/** A board's selection. It turns touches and keys into a hold, and then into a legal move. */
export class Controls<Shown extends Scene = Scene> implements KeyActions {
  readonly draft: Draft
  readonly turn: Shown
  /** What the hold allows. Null while dice lie on the felt and none is held. */
  readonly choice: Choice | null
  /** Letter and number keys are being played, and not touch. */
  showsKeys = $state(false)
  protected written = $state.raw<Draft>()

  constructor(private readonly runner: Runner<Shown>) {
    const throwId = $derived(runner.throwId())
    this.draft = $derived(this.written?.throwId === throwId ? this.written : { throwId })
    const scene = $derived(runner.scene(this.draft.hold))
    this.turn = $derived(scene.mine ? withOnlyHold(scene) : scene)
    this.choice = $derived(choiceFor(this.turn.rules, this.turn.game, this.turn.hold))
  }

  get deciding(): boolean {
    return this.draft.deciding === true || this.isOffered
  }

  get isOffered(): boolean {
    return Boolean(this.turn.mine && this.turn.game.offer)
  }

  /** Takes no move just now, though dice may be picked. */
  get busy(): boolean {
    return this.draft.sent !== undefined
  }

  /** The hold is already the one that `keepAll` would make, or as good. */
  get keepsAll(): boolean {
    const all = allThatScore(this.turn.rules, this.turn.game)
    return this.choice?.points === all?.points && this.choice?.diceLeft === all?.diceLeft
  }

  onkeydown(event: KeyboardEvent): void {
    if (this.turn.mine) this.press(event)
  }

  /** A key takes one die, or as few as score with it. */
  toggle(at: number, holding?: boolean): void {
    if (this.mayPick() && holding !== this.turn.hold.includes(at)) this.change(at, withDie)
  }

  /** A touch takes a whole set. */
  tap(at: number): void {
    if (this.mayPick()) this.change(at, withSet)
  }

  keepAll(): void {
    if (!this.mayPick() || this.keepsAll) return
    this.pick(allThatScore(this.turn.rules, this.turn.game)?.hold ?? [])
  }

  pick(hold: number[]): void {
    playSound(hold.length > this.turn.hold.length ? 'hold' : 'release')
    this.written = { throwId: this.draft.throwId, hold }
    const name = nameHold(this.turn.rules, this.turn.game, hold) || t.table.released
    announcer.announce(`${name}.`, ...tellDecision(this.turn), ...tellRules(this.turn))
  }

  sayTable(): void {
    announcer.announce(...tellDice(this.turn))
  }

  sayKeeps(): void {
    announcer.announce(...tellKeeps(this.turn))
  }

  roll(): void {
    if (this.busy || !this.mayAct()) return
    if (this.choice?.mayRoll) this.runner.onmove({ type: 'roll', hold: this.turn.hold })
    else this.refuse(t.table.holdOne)
  }

  bank(): void {
    if (this.busy || !this.mayAct()) return
    const refusal = whyNoBank(this.turn.rules, this.turn.game, this.choice)
    if (refusal) this.refuse(refusal)
    else this.runner.onmove({ type: 'bank', hold: this.turn.hold })
  }

  takeOver(): void {
    if (!this.busy && this.isOffered) this.runner.onmove({ type: 'roll', hold: [], takeOver: true })
  }

  /** TenK's Enter: offers roll or stand where standing is allowed, and otherwise rolls. */
  confirmHold(): void {
    // An offer is answered on one of the two buttons, and never in passing.
    if (this.isOffered) return
    const { rules, game, mine } = this.turn
    if (!mine || this.busy || whyNoBank(rules, game, this.choice)) this.roll()
    else this.written = { ...this.draft, deciding: true }
  }

  reconsider(): void {
    this.written = { ...this.draft, deciding: false }
  }

  /** Marks the button that the coach advises, until the pick changes. */
  advise(advised: Draft['advised']): void {
    this.written = { ...this.draft, advised }
  }

  refuse(text: string, at?: number): void {
    playSound('refuse')
    this.remark(text, at)
  }

  /** Says something in the caption's place, and shakes the die `at`. */
  protected remark(text: string, at?: number): void {
    this.written = { ...this.draft, complaint: { text, at } }
    announcer.announce(text)
  }

  protected press(event: KeyboardEvent): void {
    const { rules, game } = this.turn
    const { dice } = turnProps(rules, game)
    pressKey(event, dice.slice(0, game.dice.length || rules.dice), this)
    if (event.defaultPrevented && settings.letterKeys.value) this.showsKeys = true
  }

  protected mayAct(): boolean {
    return this.turn.mine === true
  }

  private change(at: number, add: typeof withDie): void {
    const { rules, game, hold } = this.turn
    if (game.waiting.includes(at)) return this.refuse(t.table.waits, at)
    // A newcomer taps the die that scores. Releasing it would leave them with no move.
    if (withOnlyHold<Scene>({ ...this.turn, hold: [] }).hold.length > 0 && hold.includes(at)) {
      const mayBank = whyNoBank(rules, game, this.choice) === null
      return this.remark(mayBank ? t.table.onlyKeep : t.table.onlyKeepRoll)
    }
    const picked = (hold.includes(at) ? withoutDie : add)(rules, game, hold, at)
    if (picked) this.pick(picked)
    else this.refuse(whyNoHold(rules, game, hold, at), at)
  }

  protected mayPick(): boolean {
    if (!this.mayAct()) return false
    const isThrown = this.turn.game.dice.length > 0
    if (!isThrown) this.refuse(t.table.rollFirst)
    return isThrown
  }
}
