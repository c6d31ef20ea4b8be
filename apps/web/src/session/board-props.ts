// The adapter from a table's live state to the board's props, for the game and the TV.
import { choiceFor, scoreToBeat } from '@tenk/rules'
import type { Draft } from '../board/controls.svelte.ts'
import { explainBoard } from '../board/explain.ts'
import { remarkOn } from '../board/notes.ts'
import { turnProps, type BoardProps, type HeadingProps, type ScoreProps } from '../board/props.ts'
import { nameBust, nameHold, nameMove } from '../board/wording.ts'
import { t } from '../i18n/index.ts'
import { isYou, latestNews, resultOf, whoseTurn } from './narration.ts'
import { statusOf } from './players.ts'
import type { Session } from './session.svelte.ts'
import type { ShownTurn } from './shown-turn.ts'

const momentOf = ({ playback }: Session, { frame }: ShownTurn) =>
  playback.phase === 'moment' ? frame.moment : null

/** Null outside a final round. */
const toBeatIn = ({ game, out }: ShownTurn) => scoreToBeat(game, out)

/** Every die is held or waiting. */
const isHot = ({ rules, game, hold, phase }: ShownTurn) =>
  phase !== 'ended' && hold.length > 0 && choiceFor(rules, game, hold)?.diceLeft === 0

function exclamationOf(session: Session, turn: ShownTurn): string {
  const moment = momentOf(session, turn)
  if (isHot(turn)) return t.moment.hotDice
  if (moment === 'win') return resultOf(session, turn.frame.game)
  if (moment === 'bust') return nameBust(turn.preset)
  if (moment === 'onBoard' && turn.rules.opening === 0) return ''
  return moment && moment !== 'bank' ? t.moment[moment] : ''
}

function headingOf(session: Session, turn: ShownTurn): HeadingProps {
  const { player } = turn
  const exclamation = exclamationOf(session, turn)
  const toBeat = toBeatIn(turn)
  const goal = [toBeat !== null && t.table.toBeat(toBeat), session.remark]
  return {
    title: exclamation || whoseTurn(session, player),
    who: player,
    loud: exclamation !== '',
    goal: goal.filter(Boolean).join(' · '),
    urgent: toBeat !== null,
  }
}

/** The empty tray has room for the target. The other goals are in the heading. */
function targetOf(turn: ShownTurn): string | undefined {
  const { rules, game } = turn
  if (game.dice.length > 0 || rules.exactFinish || toBeatIn(turn) !== null) return undefined
  return t.table[game.scores.length > 1 && !rules.finalRound ? 'firstTo' : 'target'](rules.target)
}

function captionOf(session: Session, turn: ShownTurn): string {
  const { rules, game: position, hold, player, mine } = turn
  const { game } = turn.frame
  if (mine && player?.standIn) {
    const { pending, slow } = session.state
    const isAsked = slow && pending.some(({ type }) => type === 'takeBack')
    return isAsked ? t.table.sending : t.table.takeBack
  }
  if (hold.length > 0) return nameHold(rules, position, hold)
  if (session.playback.phase === 'tumble') return ''
  if (game.last?.winningThrow) return t.moment.fiveOfAKind
  if (game.last?.finalRound) return t.moment.finalRoundWhy(toBeatIn(turn) ?? 0)
  const { last } = game
  // The title has just called it a bust, unless a penalty has taken its place.
  if (momentOf(session, turn) === 'bust' && last && !last.penalty) {
    if (last.points === 0) return ''
    return isYou(player) ? t.you.lost(-last.points) : t.told.lost(player?.name ?? '', -last.points)
  }
  // What a house rule adds to the news is in the note below.
  if (position.dice.length === 0 || last?.turnEnded) {
    return latestNews(session, game, nameMove)
  }
  if (game.last?.hotDice) return t.moment.hotDiceWhy
  if (player?.standIn) return t.room.standingIn(player.name)
  return mine ? t.table.pick : t.table.choosing
}

function moodOf(session: Session, turn: ShownTurn): BoardProps['mood'] {
  const moment = momentOf(session, turn)
  if (moment === 'bust' || moment === 'win') return moment
  return isHot(turn) ? 'hot' : undefined
}

export function boardProps(session: Session, turn: ShownTurn, draft?: Draft): BoardProps {
  const { room, state, playback } = session
  const { rules, game: position, hold, player, mine } = turn
  const sending = draft?.sent && draft.sent !== 'bank' ? 'shaking' : undefined
  const board: BoardProps = {
    turn: { ...turnProps(rules, position, hold), tray: targetOf(turn) },
    heading: headingOf(session, turn),
    caption: captionOf(session, turn),
    clock:
      room.clockSeconds === null || session.slow
        ? undefined
        : { deadline: state.deadline, seconds: room.clockSeconds, warns: mine },
    throwId: turn.frame.throwId,
    tempo: turn.frame.tempo,
    motion: sending ?? (playback.phase === 'tumble' ? 'tumbling' : undefined),
    tenkWords: room.preset === 'tenk',
    mood: moodOf(session, turn),
    live: mine && (position.dice.length > 0 || Boolean(player?.standIn)),
  }
  return explainBoard(board, turn)
}

export function scoreRows(session: Session, turn: ShownTurn): ScoreProps[] {
  const { frame, rules, game: position, hold } = turn
  const choice = choiceFor(rules, position, hold)
  // Once a bust has landed or a bank has won, no points are at risk any more.
  const hand = momentOf(session, turn) && frame.ended ? 0 : (choice ?? position).hand
  return frame.game.seats.flatMap((seat, index) => {
    const who = session.seat(seat)
    if (!who) return []
    const status = statusOf(who, session)[0] ?? (who.bot ? t.seat.bot : '')
    return {
      who,
      score: position.scores[index] ?? 0,
      status: isYou(who) && status === t.seat.you ? '' : status,
      remark: who.left ? '' : remarkOn(rules, position, index),
      left: who.left,
      hand: index === position.turn ? hand : undefined,
    }
  })
}
