import { takesCommand, type Command, type Intent } from '@tenk/protocol'
import { resolveRules } from '@tenk/rules'
import { expect, test } from 'vitest'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../src/lib/clock.ts'
import { isRefusal, type Decision } from '../src/rooms/decide/decision.ts'
import { drawNextDice } from '../src/rooms/decide/games.ts'
import { decide } from '../src/rooms/decide/index.ts'
import { eraseNames, forgetPeople, giveUpSeat, passPerson } from '../src/rooms/decide/players.ts'
import { Presence } from '../src/rooms/presence.ts'
import { GivenNames } from '../src/rooms/state/given-names.ts'
import { takenSeats, type Whose } from '../src/rooms/state/seats.ts'
import { applyEntry, emptyState, type RoomState, type Table } from '../src/rooms/state/state.ts'
import { asStored, parseStored } from '../src/rooms/state/upgrade.ts'
import { gameView, roomView } from '../src/rooms/state/views.ts'
import { waitOf } from '../src/rooms/waits.ts'
import { seededDice } from './support/dice.ts'

const dice = seededDice('deciders')
const NIGHT = { night: { club: 'CLUB', round: 1 }, owner: null, host: null }
const DAILY = { daily: { date: '2030-01-01' }, owner: null, host: null }

function after(state: RoomState, decision: Decision | null): RoomState {
  if (!decision || isRefusal(decision)) throw new Error(decision?.code ?? 'Nothing was decided.')
  return applyEntry(state, decision, 0)
}

function decided(state: RoomState, playerId: string, intent: Intent): Decision {
  const around = { now: 0, dice, present: new Set<string>(), isStalled: () => false }
  return decide(state, { id: 'c', ...intent } as Command, {
    ...around,
    playerId,
    renamesPerSeat: 3,
  })
}

const sent = (state: RoomState, playerId: string, intent: Intent) =>
  after(state, decided(state, playerId, intent))

/** Mum and Ben share a tablet, which owns the table. Cy has a phone. Each has said their name. */
function family(): RoomState {
  let state = emptyState({ ...resolveRules(), next: drawNextDice(dice, 1) })
  for (const [at, name] of ['Mum', 'Ben', 'Cy'].entries()) {
    const playerId = name === 'Cy' ? 'phone' : 'tablet'
    state = sent(state, playerId, { type: 'sit', name, person: name.toLowerCase() })
    state = sent(state, playerId, { type: 'chat', seat: at + 1, text: name })
  }
  return state
}

const playing = () => sent(family(), 'tablet', { type: 'start' })
const as = (state: RoomState, table: Partial<Table>) => after(state, { table })
const whoIn = (items: { playerId: string | null; person?: string }[]) =>
  items.map(({ playerId, person }) => `${playerId} ${person}`)

test('a person takes their seat and chat along, and the table only with its owner’s last seat', () => {
  const ben = [
    { playerId: 'tablet', person: 'ben' },
    { playerId: 'new', person: 'benjamin' },
  ] as const
  const moved = after(playing(), passPerson(playing(), ...ben))
  const expected = ['tablet mum', 'new benjamin', 'phone cy']
  expect([whoIn(moved.table.seats), whoIn(moved.chat)]).toEqual([expected, expected])
  expect(moved.table).toMatchObject({ owner: 'tablet', host: 'tablet' })
  expect(passPerson(moved, ...ben)).toBeNull()

  const mum = { playerId: 'tablet', person: 'mum' }
  const { table } = after(moved, passPerson(moved, mum, { ...mum, playerId: 'laptop' }))
  expect(table).toMatchObject({ owner: 'laptop', host: 'laptop' })
})

test('one person is erased alone, and their player keeps the table', () => {
  const ben: Whose = (playerId, person) => playerId === 'tablet' && person === 'ben'
  let state = playing()
  state = after(
    state,
    eraseNames(state, ben, [], new GivenNames(ben), () => false),
  )
  state = after(state, giveUpSeat(state, ben, dice))
  expect(giveUpSeat(state, ben, dice)).toBeNull()
  state = after(state, forgetPeople(state, ben))
  expect(JSON.stringify(state)).not.toMatch(/"ben"/i)
  expect(whoIn(takenSeats(state.table))).toEqual(['tablet mum', 'phone cy'])
  expect([state.table.owner, state.chat.map(({ text }) => text)]).toEqual(['tablet', ['Mum', 'Cy']])
})

test('an entry of an earlier format is read and written back with its own names for fields', () => {
  const stored = JSON.stringify({ chat: { device: 'a', text: 'I said "device":"b"' } })
  const entry = parseStored(2, stored) as object
  expect(entry).toEqual({ chat: { playerId: 'a', text: 'I said "device":"b"' } })
  expect(asStored(2, entry)).toBe(stored)
})

test.each([
  ['live', {}, ['sit', 'chat', 'toLobby']],
  ['slow', { pace: 'slow' }, ['sit', 'chat', 'toLobby']],
  ['night', NIGHT, ['chat']],
  ['daily', DAILY, []],
] as const)('a %s table takes the commands that its pages are told', (kind, marks, taken) => {
  const state = as(playing(), marks)
  const room = roomView('CODE', state, new Set(), 0)
  const intents: Intent[] = [
    { type: 'sit', name: 'Di' },
    { type: 'chat', text: 'Hello' },
    { type: 'toLobby' },
  ]
  const isTaken = (intent: Intent) => {
    const decision = decided(state, 'tablet', intent)
    return !isRefusal(decision) || !['forbidden', 'not_host'].includes(decision.code)
  }
  expect(room.kind).toBe(kind)
  expect(intents.filter(isTaken).map(({ type }) => type)).toEqual(taken)
  expect(intents.map(({ type }) => type).filter((it) => takesCommand(room, it))).toEqual(taken)
})

test.each([
  ['a live table', playing, { clockSeconds: 30 }, null],
  ['a daily game', playing, DAILY, null],
  ['a slow turn', playing, { pace: 'slow', turnHours: 8 }, { event: 'timeOut', at: 8 * HOUR_MS }],
  ['a slow game with no limit', playing, { pace: 'slow' }, { event: 'abandon', at: 30 * DAY_MS }],
  ['a night’s lobby', family, NIGHT, { event: 'start', at: MINUTE_MS }],
  ['a night’s game', playing, NIGHT, { event: 'standIn', at: MINUTE_MS }],
] as const)('what %s waits for with nobody there', (_, make, marks, wait) => {
  const times = { waitingSince: 0, hostSince: 0, botPaceMs: 0, elapsedAt: (at: number) => at }
  expect(waitOf({ state: as(make(), marks), presence: new Presence(0), ...times })).toEqual(wait)
})

test('a game in which nothing was thrown is pushed with no winner', () => {
  let state = playing()
  for (const seat of [1, 2]) state = sent(state, 'tablet', { type: 'quit', seat })
  expect(gameView(state)).toMatchObject({ over: true, winner: null })
})
