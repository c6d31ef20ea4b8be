import { maySkip } from '@tenk/protocol'
import { untrack } from 'svelte'
import { Controls, type BoardMove } from '../board/controls.svelte.ts'
import { forgetAdvice, wasAdvised } from '../device/memory.ts'
import { settings } from '../device/settings.svelte.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import { asked } from '../ui/question.svelte.ts'
import { sheets } from '../ui/sheets.svelte.ts'
import { recap, whoseTurn } from './narration.ts'
import type { Frame } from './playback.svelte.ts'
import type { Session } from './session.svelte.ts'
import { shownTurn, type ShownTurn } from './shown-turn.ts'

/** Longer than the gap in a double tap. */
const REPEAT_MS = 400
/** Nobody has read the dice and pressed a button this soon after they landed. */
const GLANCE_MS = 200

/** Tells a table what the board's controls do. Make it while a component is set up. */
export class TableControls extends Controls<ShownTurn> {
  /** Runs after a move, until a die is touched. A press meanwhile is the second half of a double tap. */
  private repeatTimer = $state.raw<ReturnType<typeof setTimeout>>()

  constructor(
    private readonly session: Session,
    frame: () => Frame,
  ) {
    super({
      throwId: () => frame().throwId,
      scene: (picked) => shownTurn(session, frame(), picked),
      onmove: (move) => {
        if (move.type === 'bank') settings.banks.value++
        void this.send(move)
      },
    })

    // A pick that crossed a join or a quit named the old step, so the others are told again.
    const step = $derived(frame().game.step)
    const throwId = $derived(frame().throwId)
    $effect(() => {
      const hold = untrack(() => this.turn.mine && this.draft.hold)
      if (step > throwId && hold) session.connection.signal({ type: 'select', step, hold })
    })

    // With the keep already made, a press that was meant to hurry the dice would play on blind.
    const landed = $derived(session.playback.phase === 'tumble' ? undefined : throwId)
    let seen = untrack(() => landed)
    $effect.pre(() => {
      if (landed === undefined || landed === seen) return
      seen = landed
      untrack(() => {
        const isReadyMade = this.turn.mine && this.turn.hold.length > 0
        const isTouched = this.written?.throwId === landed
        if (isReadyMade && !isTouched && !this.busy) this.startRepeatTimer(GLANCE_MS)
      })
    })
  }

  override get busy(): boolean {
    return super.busy || this.repeatTimer !== undefined
  }

  /** A bot has the dice, and this device may have it finish its turn at once. */
  get maySkip(): boolean {
    const { frame, game, phase } = this.turn
    const { room, device } = this.session
    return phase !== 'ended' && maySkip(room, { ...frame.game, turn: game.turn }, device)
  }

  skipBot(): void {
    const { connection, playback } = this.session
    if (!this.maySkip || playback.showsEndedTurn) return
    playback.hurry()
    // A refusal only means that the turn has ended meanwhile.
    void connection.send({ type: 'skip', step: this.turn.frame.game.step })
  }

  /** Ends an animation. The press that lands one's own dice makes no move with them, unseen. */
  skipAnimation(): void {
    const { playback } = this.session
    if (playback.phase === 'tumble' && this.turn.player?.own) this.startRepeatTimer()
    playback.skip()
  }

  override onkeydown(event: KeyboardEvent): void {
    const { session } = this
    // A question or a sheet that is still loading has the keys, as it will once it is drawn.
    if (asked.question || session.sheet) {
      if (event.key === 'Escape' && !event.defaultPrevented && !sheets.open[0]) session.close()
      return
    }
    this.press(event)
  }

  override sayTable(): void {
    announcer.announce(...recap(this.session, this.turn, this.turn.player))
  }

  override keepAll(): void {
    // Whoever asks for the keep that is already made has seen the dice.
    if (this.turn.hold.length > 0) this.stopRepeatTimer()
    super.keepAll()
  }

  override pick(hold: number[]): void {
    this.takeBack()
    this.stopRepeatTimer()
    this.session.connection.signal({ type: 'select', step: this.turn.frame.game.step, hold })
    super.pick(hold)
  }

  protected override remark(text: string, at?: number): void {
    this.stopRepeatTimer()
    super.remark(text, at)
  }

  /** A touch that takes the seat back is not also a pick: the bot's hold may be on the dice. */
  protected override mayPick(): boolean {
    const { player } = this.turn
    if (!player?.own || !player.standIn) return super.mayPick()
    this.takeBack()
    return false
  }

  protected override mayAct(): boolean {
    const { mine, player } = this.turn
    if (this.draft.sent || this.session.playback.showsEndedTurn) return false
    if (this.maySkip) this.skipBot()
    else if (!mine) announcer.announce(whoseTurn(this.session, player))
    return mine
  }

  private takeBack(): void {
    const { player } = this.turn
    if (player?.standIn) void this.session.send({ type: 'takeBack', seat: player.id })
  }

  private startRepeatTimer(ms = REPEAT_MS): void {
    clearTimeout(this.repeatTimer)
    this.repeatTimer = setTimeout(() => this.stopRepeatTimer(), ms)
  }

  private stopRepeatTimer(): void {
    clearTimeout(this.repeatTimer)
    this.repeatTimer = undefined
  }

  private async send(move: BoardMove): Promise<void> {
    const { throwId, game } = this.turn.frame
    const { hold } = move
    this.written = { throwId, hold, sent: move.takeOver ? 'takeOver' : move.type }
    this.startRepeatTimer()
    const advice = wasAdvised(game) && { advised: true as const }
    if (await this.session.send({ ...move, ...advice, step: game.step })) forgetAdvice(game)
    else if (this.written.throwId === throwId) this.written = { throwId, hold }
  }
}
