import type { RoomView, Seat } from '@tenk/protocol'
import { PRESETS, type Move } from '@tenk/rules'
import { expect, test } from 'vitest'
import { seatChanges, sinceOwnMove, withMove } from '../src/session/changes.ts'
import type { StandInPlay } from '../src/session/reports.svelte.ts'

const seat = (id: number, device: string, left = false): Seat => ({
  id,
  device,
  left,
  name: `Player ${id}`,
  bot: null,
  present: true,
  standIn: null,
  wins: 0,
})

const room = (seats: Seat[], more: Partial<RoomView> = {}): RoomView => ({
  code: 'K7MPR3',
  kind: 'live',
  pace: 'live',
  turnHours: null,
  version: 1,
  phase: 'lobby',
  gameId: null,
  host: 'host',
  owner: 'host',
  rules: PRESETS.classic,
  preset: 'classic',
  locked: false,
  coach: false,
  clockSeconds: null,
  seats,
  watching: 0,
  requests: [],
  nextCommitment: '',
  fairness: null,
  ...more,
})

const seated = room([seat(1, 'me')])
const sharing = room([seat(1, 'me'), seat(2, 'me')])
const asking = room([seat(1, 'other')], { requests: [{ seat: 1, device: 'me' }] })

test.each([
  ['is removed in a game', seated, room([seat(1, 'me', true)], { removed: ['me'] }), ['removed']],
  ['loses one of two seats', sharing, room([seat(2, 'me')]), ['seatGone']],
  ['has its seat claimed', seated, room([seat(1, 'other')]), ['seatMoved']],
  ['may take its seat back', seated, room([seat(1, 'other')], { lostSeats: asking.requests }), []],
  ['is refused', asking, room([seat(1, 'other')]), ['refused']],
  ['is beaten to a seat', asking, room([seat(1, 'third')]), ['requestLapsed']],
  ['asked for a seat that goes', asking, room([]), ['requestLapsed']],
  ['is allowed a seat', asking, seated, []],
])('what a device is told when it %s', (_, before, after, kinds) => {
  expect(seatChanges(before, after, 'me')).toEqual(kinds.map((kind) => ({ kind, seat: 1 })))
})

test('a stand-in’s turns are added up from the player’s own last move', () => {
  const made: Partial<Move>[] = [
    { type: 'bank', points: 900, turnEnded: true },
    { by: 'person' },
    {},
    { type: 'bank', points: 350, turnEnded: true },
    { by: 'person', player: 1, bust: true, turnEnded: true },
    { points: -200, bust: true, turnEnded: true },
    { winningThrow: true, turnEnded: true },
  ]
  const moves = made.map((move, step): Move => ({
    step,
    player: 0,
    type: 'roll',
    by: 'standIn',
    hold: [],
    thrown: [],
    dice: [],
    points: 0,
    ...move,
  }))
  let play: StandInPlay | undefined
  for (const move of sinceOwnMove(moves)) play = withMove(play, move) ?? play
  expect(play).toEqual({ turns: 3, banked: 350, lost: 200, penalties: 0, won: true })
})
