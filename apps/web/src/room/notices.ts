import { seatToMove } from '@tenk/client'
import type { Intent } from '@tenk/protocol'
import { t } from '../i18n/index.ts'
import type { Player } from './players.ts'
import { unseat } from './seat-actions.ts'
import type { Table } from './table.svelte.ts'

/** Something at the table that waits for this device's word. */
export interface Notice {
  text: string
  /** The expected answer comes first. */
  answers: { label: string; act: () => unknown }[]
  /** If present, the notice may be put aside, and is remembered by this. */
  key?: string
}

const sending = (table: Table, label: string, intent: Intent) => ({
  label,
  act: () => table.send(intent),
})

function mayAnswer({ isHost, own, room }: Table, wanted: Player, asker: string): boolean {
  const hostIsParty = wanted.device === room.host || asker === room.host
  return isHost || wanted.own || (hostIsParty && own.length > 0)
}

function requests(table: Table): Notice[] {
  return table.room.requests.flatMap(({ seat, device }) => {
    const wanted = table.seat(seat)
    if (!wanted) return []
    const answer = (label: string, approve: boolean) =>
      sending(table, label, { type: 'answerSeat', seat, device, approve })
    if (device === table.device) {
      return { text: t.room.asking(wanted.name), answers: [answer(t.room.withdraw, false)] }
    }
    if (!mayAnswer(table, wanted, device)) return []
    const answers = [answer(t.room.allow, true), answer(t.room.refuse, false)]
    return { text: t.room.request(wanted.name), answers }
  })
}

function standIns(table: Table): Notice[] {
  return table.own
    .filter((player) => player.standIn && table.playing)
    .map(({ id, name }) => ({
      text: t.room.standingIn(name),
      answers: [sending(table, t.room.takeBack, { type: 'takeBack', seat: id })],
    }))
}

function stall(table: Table): Notice[] {
  const slow = table.seat(seatToMove(table.state)?.id)
  if (!table.state.stalled || !slow || slow.own || slow.standIn || !table.own[0]) return []
  const answers: Notice['answers'] = [
    sending(table, t.room.callStandIn, { type: 'standIn', seat: slow.id }),
  ]
  if (table.isHost) {
    answers.push({ label: t.seat.remove(slow.name).yes, act: () => unseat(table, slow) })
  }
  return [{ text: t.room.stalled(slow.name), answers }]
}

function latecomers(table: Table): Notice[] {
  if (!table.isHost || table.state.game?.closer !== undefined) return []
  return table.seated
    .filter((player) => table.isWaiting(player))
    .map(({ id, name }) => ({
      text: t.room.latecomer(name),
      answers: [sending(table, t.room.dealIn, { type: 'dealIn', seat: id })],
      key: `late ${id}`,
    }))
}

/** The most pressing first. */
export function noticesAt(table: Table): Notice[] {
  return [requests, standIns, stall, latecomers].flatMap((find) => find(table))
}
