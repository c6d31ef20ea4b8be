// The adapter from a table's live state to the board's props, for the game and the TV.
import { bankVerdict, scoreToBeat } from '@tenk/rules'
import type { BoardProps, ButtonsProps, HeadingProps, ScoreProps } from '../board/props.ts'
import { turnProps } from '../board/turn-props.ts'
import { bankButton, plainWording, rollButton } from '../board/wording.ts'
import { t } from '../i18n/index.ts'
import type { Draft } from './controls.svelte.ts'
import { resultOf, whoseTurn } from './narration.ts'
import { statusOf } from './players.ts'
import type { Session } from './session.svelte.ts'
import type { ShownTurn } from './shown-turn.ts'
import { wording } from '../board/current-wording.svelte.ts'

const momentOf = ({ playback }: Session, { frame }: ShownTurn) =>
  playback.phase === 'moment' ? frame.moment : null

/** Null outside a final round. */
const toBeatIn = ({ position, out }: ShownTurn) => scoreToBeat(position, out)

function exclamationOf(session: Session, turn: ShownTurn): string {
  const moment = momentOf(session, turn)
  if (turn.isHot) return t.moment.hotDice
  if (moment === 'win') return resultOf(session, turn.frame.game)
  return moment && moment !== 'bank' ? t.moment[moment] : ''
}

function headingOf(session: Session, turn: ShownTurn): HeadingProps {
  const { rules, player, frame } = turn
  const exclamation = exclamationOf(session, turn)
  const toBeat = toBeatIn(turn)
  const isRace = frame.game.seats.length > 1 && !rules.finalRound
  const goal =
    toBeat === null ? t.table[isRace ? 'firstTo' : 'target'](rules.target) : t.table.toBeat(toBeat)
  return {
    title: exclamation || whoseTurn(session, player),
    who: player,
    loud: exclamation !== '',
    goal: session.remark ? `${goal} · ${session.remark}` : goal,
    urgent: toBeat !== null,
  }
}

function captionOf(session: Session, turn: ShownTurn): string {
  const { rules, position, hold, player, mine } = turn
  const { game } = turn.frame
  if (mine && player?.standIn) {
    const { pending, slow } = session.state
    const isAsked = slow && pending.some(({ type }) => type === 'takeBack')
    return isAsked ? t.table.sending : t.table.takeBack
  }
  if (hold.length > 0) return wording.nameHold(rules, position, hold)
  if (session.playback.phase === 'tumble') return ''
  if (game.last?.winningThrow) return t.moment.fiveOfAKind
  if (game.last?.finalRound) return t.moment.finalRoundWhy(toBeatIn(turn) ?? 0)
  if (!turn.isThrown || game.last?.turnEnded) {
    // What a house rule adds to the news is in the note below.
    const news = game.last && plainWording.nameMove(game.last, turn.scene.nameOf(game.last.player))
    return news || t.told.started
  }
  if (game.last?.hotDice) return t.moment.hotDiceWhy
  if (player?.standIn) return t.room.standingIn(player.name)
  return mine ? t.table.pick : t.table.choosing
}

function moodOf(session: Session, turn: ShownTurn): BoardProps['mood'] {
  const moment = momentOf(session, turn)
  if (moment === 'bust' || moment === 'win') return moment
  return turn.isHot ? 'hot' : undefined
}

export function boardProps(session: Session, turn: ShownTurn, draft?: Draft): BoardProps {
  const { room, state, playback } = session
  const { rules, position, hold, player, mine } = turn
  const sending = draft?.sent && draft.sent !== 'bank' ? 'shaking' : undefined
  const board: BoardProps = {
    turn: turnProps(rules, position, hold),
    heading: headingOf(session, turn),
    caption: captionOf(session, turn),
    scoreOf: player?.own ? undefined : player?.name,
    clock:
      room.clockSeconds === null || session.slow
        ? undefined
        : { deadline: state.deadline, seconds: room.clockSeconds, warns: mine },
    throwId: turn.frame.throwId,
    motion: sending ?? (playback.phase === 'tumble' ? 'tumbling' : undefined),
    tenkWords: room.preset === 'tenk',
    mood: moodOf(session, turn),
    complaint: draft?.complaint,
    live: mine && (turn.isThrown || Boolean(player?.standIn)),
  }
  return wording.explainBoard?.(board, turn.scene) ?? board
}

export function scoreRows(session: Session, turn: ShownTurn): ScoreProps[] {
  const { frame, rules, position, choice } = turn
  // Once a bust has landed or a bank has won, no points are at risk any more.
  const hand = momentOf(session, turn) && frame.ended ? 0 : (choice ?? position).hand
  return frame.game.seats.flatMap((seat, index) => {
    const who = session.seat(seat)
    if (!who) return []
    return {
      who,
      score: position.scores[index] ?? 0,
      status: statusOf(who, session)[0] ?? (who.bot ? t.seat.bot : ''),
      remark: who.left ? '' : wording.remarkOn?.(rules, position, index),
      left: who.left,
      hand: index === position.turn ? hand : undefined,
    }
  })
}

/** `busy` turns both buttons off, because a move has only just been made. */
export function buttonProps(
  session: Session,
  { frame, rules, position, choice, out, prompted, scene }: ShownTurn,
  { sent, advised }: Draft,
  busy: boolean,
): ButtonsProps {
  const off = (label: string) => ({ label, detail: '', enabled: false })
  if (!prompted) return { roll: off(t.table.rollPlain), bank: off(t.table.bankPlain) }

  const points = choice?.bank
  const verdict = typeof points === 'number' ? bankVerdict(rules, frame.game, out, points) : null
  const plain = {
    roll: rollButton(rules, position, choice),
    bank: bankButton(position, choice, wording.whyNoBank(rules, position, choice), verdict),
  }
  const buttons = wording.explainButtons?.(plain, scene) ?? plain
  if (advised) buttons[advised].advised = true
  if (busy) buttons.roll.enabled = buttons.bank.enabled = false
  if (sent && session.state.slow)
    buttons[sent === 'roll' ? 'roll' : 'bank'].detail = t.table.sending
  return buttons
}
