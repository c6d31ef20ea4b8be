import { fetchRecord } from '@tenk/client'
import { choicesOf } from '@tenk/rules'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { DAY_MS, MINUTE_MS } from '../../src/lib/clock.ts'
import { createLogger } from '../../src/lib/log.ts'
import { Journal } from '../../src/rooms/journal.ts'
import { phaseOf } from '../../src/rooms/state/state.ts'
import { openSqlite, sqlitePath } from '../../src/store/sqlite.ts'
import { Store } from '../../src/store/store.ts'
import { seededDice, TestClock } from '../support/app.ts'
import { Consent, playsIn, taken } from '../support/consent.ts'
import { Browser } from '../support/players.ts'
import { appFor, newRoom } from '../support/table.ts'
import { wire } from '../support/wire.ts'

/** A stranger's second browser is a watcher of its own. The first two people have a linked one. */
const ROLES = ['owner', 'player', 'player', 'latecomer', 'removed', 'watcher', 'watcher']
const SEAT_KEYS = ['a', 'b'].map((letter) => letter.repeat(22))
const ACTS = {
  ...{ askSeat: 8, answerSeat: 14, takeBack: 4, offerSeat: 3, claimSeat: 4, handOver: 2 },
  ...{ sit: 2, reserve: 2, quit: 1, remove: 4, dealIn: 2, start: 4, end: 2, configure: 6 },
  ...{ standIn: 4, sitOut: 1, putOut: 3, letIn: 1, replaceKey: 1, chat: 2, deleteChat: 3 },
  ...{ move: 10, leave: 14, wait: 9, makeClub: 2, joinClub: 1, takeOut: 1, listGames: 3 },
}
const SETTINGS = [
  ...[true, false].flatMap((on) => [{ locked: on }, { private: on }]),
  ...[{ pace: 'slow', turnHours: 8 }, { pace: 'live' }, { clockSeconds: 10 }, { name: 'Mine' }],
]

const steps = fc.array(
  fc.record({
    who: fc.nat(ROLES.length - 1),
    /** Most things are the host's to do, so they get more than their share of tries. */
    asHost: fc.nat(2).map((n) => n === 0),
    type: fc.oneof(
      ...Object.entries(ACTS).map(([it, weight]) => ({ weight, arbitrary: fc.constant(it) })),
    ),
    pick: fc.nat(999),
    yes: fc.nat(4).map((n) => n > 0),
    ms: fc.constantFrom(MINUTE_MS, 3 * MINUTE_MS, 3 * MINUTE_MS, DAY_MS, 31 * DAY_MS),
  }),
  { minLength: 90, maxLength: 90 },
)

const moverAt = (room) => room.seats.find(({ id }) => id === room.playing[room.game.turn])

function commandFor({ type, pick, yes }, room, people) {
  const one = (list) => list[pick % list.length]
  const request = type === 'answerSeat' ? one(room.requests) : undefined
  const line = one(room.chat)
  if (type === 'configure') return { type, ...one(SETTINGS) }
  if (type === 'move') {
    const [choice] = room.phase === 'playing' ? choicesOf(room.rules, room.game) : []
    return { type: choice?.bank > 0 ? 'bank' : 'roll', step: room.step, hold: choice?.hold ?? [] }
  }
  return {
    ...{ type, key: one(SEAT_KEYS), approve: yes, out: yes, text: 'Hi', name: '' },
    seat: request?.seat ?? one(taken(room))?.id ?? 0,
    device: request?.device ?? one(people).id,
    ...{ message: line?.id ?? 0, author: line?.device, gameId: room.gameId },
  }
}

async function server() {
  const clock = new TestClock()
  const app = await appFor({ clock, dice: seededDice('consent') })
  const db = await openSqlite(sqlitePath(app.dataDir))
  const store = new Store(db, { entriesQueued: 1, log: createLogger('silent'), metrics: null })
  onTestFinished(() => store.close())

  /** The table as it is stored, since it may be private to any onlooker. */
  async function look(code: string) {
    const { state } = await Journal.load(store, code)
    const { table, game, step } = state
    const { key = null, club = null, name = null, putOut = [], match } = table
    const playing = match?.players.map(({ seat }) => seat)
    const ofGame = { phase: phaseOf(state), gameId: match?.id, throws: game?.throws, playing }
    const { rules, owner, host, locked, pace } = table
    // Commands and pushes call a player's id `device`.
    const [seats, requests, chat] = [table.seats, table.requests, state.chat].map((list) =>
      list.map(({ playerId, ...rest }) => ({ ...rest, device: playerId })),
    )
    const settings = { rules, locked, pace, key, club, name }
    return { ...settings, owner, host, seats, requests, putOut, ...ofGame, game, step, chat }
  }
  return { ...app, clock, db, look }
}

async function peopleAt(url: string) {
  const people = []
  for (const [place, role] of ROLES.entries()) {
    const browser = new Browser(url)
    const browsers = place < 2 ? [browser, await new Browser(url).linkTo(browser)] : [browser]
    people.push({ role, browsers, id: await browser.id(), link: null, key: null, clubs: new Set() })
  }
  return people
}

test('nobody gains a seat, a role, a key or a result without consent, however long they wait', async () => {
  const { url, logged, clock, db, look } = await server()
  const grounds = new Set<string>()

  async function play(steps) {
    const [code, people] = [await newRoom(url, { target: 1000, opening: 0 }), await peopleAt(url)]
    const consent = new Consent(grounds)
    let room = await look(code)
    let invite = null

    const online = () => people.filter(({ link }) => link?.socket.connected)
    /** Waits for what has fallen due, and has the change judged. */
    async function settle(sender?: string, command = {}) {
      const wereOnline = new Set(online().map(({ id }) => id))
      const isIdle = (it) => {
        const isAwake = it.pace === 'slow' || [...wereOnline].some((id) => playsIn(it, id))
        return it.phase !== 'playing' || !isAwake || !moverAt(it).standIn
      }
      let [last, after] = [null, await look(code)]
      while (JSON.stringify(after) !== last || !isIdle(after)) {
        last = JSON.stringify(after)
        // A refused command passes through the room's queue, behind what its timers have put there.
        for (const { link } of online()) await link.ask({ type: 'takeBack', seat: 0 })
        await new Promise(setImmediate)
        after = await look(code)
      }
      const before = room.owner ? room : { ...after, seats: [] }
      consent.judge(before, after, { sender, command, online: wereOnline, now: clock.now() })
      room = after
    }

    async function connect(person, { token }) {
      const link = wire(url, { room: code, token, key: person.key })
      const closed = new Promise((resolve) => link.socket.io.once('close', () => resolve({})))
      const ask = (command) => Promise.race([link.send(command).catch(() => ({})), closed])
      if ((await link.admitted) !== 'ok') return
      const { id } = person
      const hasClaim = room.owner === id || taken(room).some(({ device }) => device === id)
      const isInvited = !room.key || person.key === room.key || person.clubs.has(room.club)
      const isWelcome = isInvited && !room.putOut.includes(id)
      expect(
        hasClaim || isWelcome || consent.mayTakeBack(id, clock.now()),
        person.role,
      ).toBeTruthy()
      person.link = { ...link, ask }
      await settle()
    }

    async function send(person, command) {
      const { ok } = await person.link.ask(command)
      await (ok ? settle(person.id, command) : settle())
    }

    async function ofClub(person, browser, type: string) {
      const ask = {
        makeClub: () => browser.ask('POST', 'clubs', { name: 'Ours', table: code }),
        takeOut: () => browser.ask('DELETE', `rooms/${code}/club`),
        joinClub: () => browser.ask('POST', `clubs/${room.club}/members`, { name: person.role }),
      }
      const { status, body } = await ask[type]()
      if (status < 300 && type === 'joinClub') {
        const hasSat = [...consent.holdersAtEnd.values()].flat().includes(person.id)
        const isKnown = hasSat || invite.sitters.has(person.id) || person.clubs.has(room.club)
        expect(isKnown, `${person.role} joins with no invite`).toBe(true)
        person.clubs.add(room.club)
      }
      if (status < 300 && type === 'makeClub') {
        person.clubs.add(body.code)
        invite = { sitters: new Set() }
      }
      await (status < 300 ? settle(person.id, { type }) : settle())
    }

    async function listGames({ id, clubs }, browser) {
      const { body } = await browser.ask('GET', `rooms/${code}/games`)
      const isSeated = taken(room).some(({ device }) => device === id)
      if (isSeated || room.owner === id || clubs.has(room.club)) return
      for (const game of body.games ?? []) {
        expect(consent.holdersAtEnd.get(game.id)).toContain(id)
        grounds.add('own games listed')
      }
    }

    for (const person of people) await connect(person, person.browsers[0])
    const [owner, , , latecomer] = people
    for (const person of people.filter(({ role }) => !['latecomer', 'watcher'].includes(role)))
      await send(person, { type: 'sit', name: '' })
    await send(owner, { type: 'start' })
    await send(latecomer, { type: 'reserve', name: '' })
    await send(owner, { type: 'remove', seat: 4 })

    for (const step of steps) {
      const { type, pick } = step
      const favoured = type === 'move' ? moverAt(room)?.device : step.asHost && room.host
      const person = people.find(({ id }) => id === favoured) ?? people[step.who]
      const browser = person.browsers[pick % person.browsers.length]
      if (type === 'wait') {
        clock.advance(step.ms)
        await settle()
      } else if (type === 'leave') {
        await settle()
        person.link?.socket.disconnect()
        person.link = null
        const isShown = ({ link }) =>
          link.latest('room').seats.some(({ device, present }) => device === person.id && present)
        await expect.poll(() => online().some(isShown), { interval: 1 }).toBe(false)
      } else if (type === 'listGames') await listGames(person, browser)
      else if (['makeClub', 'joinClub', 'takeOut'].includes(type))
        await ofClub(person, browser, type)
      else {
        if (!person.link?.socket.connected) await connect(person, browser)
        if (person.link?.socket.connected) await send(person, commandFor(step, room, people))
      }
      for (const { device } of taken(room)) invite?.sitters.add(device)
      // Whoever is told a key keeps it, so each must have been let in when they were told.
      for (const each of people) each.key = each.link?.latest('room').key ?? each.key
    }
    for (const { link } of online()) link.socket.disconnect()

    for (const [game, holders] of consent.holdersAtEnd) {
      const { moves } = (await fetchRecord(url, game)).value
      const results = db.selectFrom('result_players').selectAll().where('game', '=', game)
      for (const { place, holder, won } of await results.execute()) {
        expect(holder).toBe(holders[place])
        const turns = moves.filter(
          (it) => it.player === place && it.turnEnded && it.dice.length > 0,
        )
        const [own, left] = ['person', 'standIn'].map((by) => turns.filter((it) => it.by === by))
        if (won) expect(own.length).toBeGreaterThanOrEqual(left.length)
        if (won) grounds.add('a win')
      }
    }
  }

  await fc.assert(fc.asyncProperty(steps, play), { seed: 9, numRuns: 50, endOnFailure: true })
  expect([...grounds]).toEqual(
    expect.arrayContaining([
      ...['after 30 days', 'handed over', 'with the last seat'].map((it) => `a new owner ${it}`),
      ...['back', 'by a link', 'by its holder', 'by the owner'].map((it) => `a seat moves ${it}`),
      ...['a seat goes', 'put out'].map((it) => `${it} by an earlier sitter`),
      ...['club', 'key', 'locked'].map((it) => `${it} by the owner`),
      ...['a new host on loan', 'a stand-in by a player', 'a win', 'own games listed'],
    ]),
  )
  expect(logged.filter((line) => JSON.parse(line).level >= 40)).toEqual([])
})
