import { seatToMove } from '@tenk/client'
import type { Intent } from '@tenk/protocol'
import { t } from '../i18n/index.ts'
import type { Player } from './players.ts'
import { unseat } from './seat-actions.ts'
import type { Session } from './session.svelte.ts'

/** Something at the table that waits for this device's word. */
export interface Notice {
  text: string
  /** The expected answer comes first. */
  answers: { label: string; act: () => unknown }[]
  /** If present, the notice may be put aside, and is remembered by this. */
  key?: string
}

const sending = (session: Session, label: string, intent: Intent) => ({
  label,
  act: () => session.send(intent),
})

function mayAnswer({ isHost, own, room }: Session, wanted: Player, asker: string): boolean {
  const hostIsParty = wanted.device === room.host || asker === room.host
  return isHost || wanted.own || (hostIsParty && own.length > 0)
}

function requests(session: Session): Notice[] {
  return session.room.requests.flatMap(({ seat, device }) => {
    const wanted = session.seat(seat)
    if (!wanted) return []
    const answer = (label: string, approve: boolean) =>
      sending(session, label, { type: 'answerSeat', seat, device, approve })
    if (device === session.device) {
      return { text: t.room.asking(wanted.name), answers: [answer(t.room.withdraw, false)] }
    }
    if (!mayAnswer(session, wanted, device)) return []
    const answers = [answer(t.room.allow, true), answer(t.room.refuse, false)]
    return { text: t.room.request(wanted.name), answers }
  })
}

function standIns(session: Session): Notice[] {
  return session.own
    .filter((player) => player.standIn && session.playing)
    .map(({ id, name }) => ({
      text: t.room.standingIn(name),
      answers: [sending(session, t.room.takeBack, { type: 'takeBack', seat: id })],
    }))
}

function stall(session: Session): Notice[] {
  const slow = session.seat(seatToMove(session.state)?.id)
  if (!session.state.stalled || !slow || slow.own || slow.standIn || !session.own[0]) return []
  const answers: Notice['answers'] = [
    sending(session, t.room.callStandIn, { type: 'standIn', seat: slow.id }),
  ]
  if (session.isHost) {
    answers.push({ label: t.seat.remove(slow.name).yes, act: () => unseat(session, slow) })
  }
  return [{ text: t.room.stalled(slow.name), answers }]
}

function latecomers(session: Session): Notice[] {
  if (!session.isHost || session.state.game?.closer !== undefined) return []
  return session.seated
    .filter((player) => session.isWaiting(player))
    .map(({ id, name }) => ({
      text: t.room.latecomer(name),
      answers: [sending(session, t.room.dealIn, { type: 'dealIn', seat: id })],
      key: `late ${id}`,
    }))
}

/** The most pressing first. */
export function noticesAt(session: Session): Notice[] {
  return [requests, standIns, stall, latecomers].flatMap((find) => find(session))
}
