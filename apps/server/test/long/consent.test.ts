import { newToken } from '@tenk/client'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DAY_MS, MINUTE_MS } from '../../src/lib/clock.ts'
import { TestClock } from '../support/app.ts'
import { appFor, newRoom } from '../support/table.ts'
import { wire, wired } from '../support/wire.ts'

const ROLES = ['host', 'player', 'player', 'reserved', 'removed', 'watcher', 'watcher']
const KEYS = ['a', 'b'].map((letter) => letter.repeat(22))
const COMMANDS = {
  ...{ askSeat: 8, answerSeat: 14, takeBack: 3, offerSeat: 2, claimSeat: 3, handOver: 2 },
  ...{
    sit: 1,
    reserve: 1,
    quit: 1,
    remove: 1,
    dealIn: 1,
    start: 1,
    end: 1,
    configure: 1,
    standIn: 1,
  },
  ...{ sitOut: 1, putOut: 2, letIn: 1, chat: 1, deleteChat: 1 },
}

const weighted = (weights: object) =>
  fc.oneof(
    ...Object.entries(weights).map(([it, weight]) => ({ weight, arbitrary: fc.constant(it) })),
  )

const steps = fc.array(
  fc.record({
    who: fc.nat(ROLES.length - 1),
    type: weighted({ ...COMMANDS, leave: 7, wait: 2 }),
    pick: fc.nat(99),
    yes: fc.nat(4).map((n) => n > 0),
    key: fc.constantFrom(...KEYS),
    pace: fc.constantFrom('live', 'slow'),
    ms: fc.constantFrom(MINUTE_MS, 3 * MINUTE_MS, DAY_MS),
  }),
  { minLength: 70, maxLength: 70 },
)

/** A game in play with one device in each of the roles, and an onlooker who sees every push. */
async function table(url: string) {
  const code = await newRoom(url, { target: 1000 })
  const onlooker = await wired(url, code)
  const devices = []
  for (const role of ROLES) {
    const token = newToken()
    const link = await wired(url, code, token)
    devices.push({ role, token, link, id: link.latest('hello').device })
  }
  const [host] = devices
  for (const { role, link } of devices) {
    if (['host', 'player', 'removed'].includes(role)) await link.send({ type: 'sit', name: '' })
  }
  await host.link.send({ type: 'start' })
  await devices[3].link.send({ type: 'reserve', name: '' })
  await host.link.send({ type: 'remove', seat: 4 })
  /** The room once all that was sent before has been dealt with. */
  async function look() {
    await onlooker.send({ type: 'takeBack', seat: 0 })
    return onlooker.latest('room')
  }
  const close = () =>
    [onlooker, ...devices.map(({ link }) => link)].forEach((it) => it?.socket.disconnect())
  return { code, devices, look, close }
}

const taken = (room) => room.seats.filter(({ left }) => !left)
const holds = (room, device) => taken(room).some((seat) => seat.device === device)

/** At a slow table, a right to take something back lasts until the game ends. */
const holdsGood = (right, now: number) => right.lasts || now < right.until

/** What people have agreed to, worked out from the commands alone and not from the server's word. */
class Consent {
  onlyReserved = new Set([5])
  removed = new Set<string>()
  quitAsOwner: string | null = null
  offers = []
  asked = new Set<string>()
  losses = []
  lostRoles = []
  sittingOut = new Set<number>()
  putOut = new Set<string>()

  /** It was the owner when someone else took its last seat. */
  mayReturn(device: string, now: number) {
    return this.lostRoles.some((it) => it.by === device && holdsGood(it, now))
  }

  /** It lost a seat, and may still have it back. */
  hasLoss(device: string, seat: number, now: number) {
    return this.losses.some((it) => it.seat === seat && it.by === device && holdsGood(it, now))
  }

  /** The ground on which `seat` may have gone to `to`, or null. */
  groundFor(before, seat, to: string, { sender, command, online, now }) {
    const { type, key } = command
    if (type === 'claimSeat' && sender === to) {
      const isGood = (it) =>
        it.key === key && it.seat === seat.id && it.by === seat.device && now < it.until
      return this.offers.some(isGood) ? 'link' : null
    }
    if ((type === 'takeBack' || type === 'askSeat') && sender === to) {
      return this.hasLoss(to, seat.id, now) ? 'taken back' : null
    }
    if (type !== 'answerSeat' || !command.approve || !this.asked.has(`${seat.id} ${to}`))
      return null
    if (sender === seat.device) return 'holder'
    const plays = taken(before).some(
      ({ id, device }) => device === sender && !this.onlyReserved.has(id),
    )
    if (sender === to || online.has(seat.device) || !plays) return null
    return sender === before.host
      ? 'host'
      : [seat.device, to].includes(before.host)
        ? 'other player'
        : null
  }

  /** Whether `to` may have become host or owner. */
  allowsRole(role: 'host' | 'owner', before, after, { sender, command, online, now }) {
    const [from, to] = [before[role], after[role]]
    const wasTheirs = ({ id }) => taken(before).some((it) => it.id === id && it.device === from)
    if (taken(after).some((seat) => seat.device === to && wasTheirs(seat))) return true
    if (command.type === 'handOver') return sender === from
    if (this.mayReturn(to, now) && sender === to) return true
    if (!holds(after, from)) {
      const givenUp =
        ['quit', 'remove'].includes(command.type) && [from, before.host].includes(sender)
      return givenUp || !holds(before, from)
    }
    if (role === 'owner') return false
    const plays = taken(after).some(({ id, device }) => device === to && !this.onlyReserved.has(id))
    const lends = after.pace !== 'slow' && !online.has(from)
    return to === after.owner || (lends && (plays || after.phase !== 'playing'))
  }

  note(before, after, { sender, command, now }) {
    const { type, seat, key } = command
    const holder = taken(before).find(({ id }) => id === seat)?.device
    if (type === 'offerSeat')
      this.offers.push({ key, seat, by: sender, until: now + 10 * MINUTE_MS })
    if (type === 'askSeat') this.asked.add(`${seat} ${sender}`)
    if (type === 'answerSeat') this.asked.delete(`${seat} ${command.device}`)
    if (type === 'answerSeat' && command.approve) {
      this.losses.push({ seat, by: holder, until: now + DAY_MS })
    }
    const byOthers = holder === before.owner && holder !== sender && !holds(after, holder)
    if (byOthers && ['answerSeat', 'remove'].includes(type)) {
      this.lostRoles.push({ by: holder, until: now + (type === 'remove' ? 30 : 1) * DAY_MS })
    }
    // With the role back, those who lost it later were never its rightful owners.
    const returned = this.lostRoles.findIndex((it) => it.by === sender && holdsGood(it, now))
    if (returned >= 0 && before.owner !== sender && after.owner === sender && type !== 'claimSeat')
      this.lostRoles.length = returned
    if (type === 'reserve') this.onlyReserved.add(after.seats.at(-1).id)
    if (type === 'sitOut') this.sittingOut[command.out ? 'add' : 'delete'](seat)
    if (type === 'dealIn') for (const set of [this.onlyReserved, this.sittingOut]) set.delete(seat)
    if (type === 'start') this.onlyReserved = new Set(this.sittingOut)
    if (type === 'putOut') this.putOut.add(command.device)
    if (type === 'letIn') this.putOut.delete(command.device)
    for (const right of [...this.losses, ...this.lostRoles]) {
      const extended = after.pace === 'slow' && ['configure', 'answerSeat'].includes(type)
      if (extended && holdsGood(right, now)) right.lasts = true
      if (before.phase === 'playing' && after.phase === 'over') right.lasts = false
    }
    if (type === 'remove' && holder !== sender) this.removed.add(holder)
    if (['quit', 'remove'].includes(type) && holder === sender && sender === before.owner)
      this.quitAsOwner = sender
    for (const { device } of taken(after)) this.removed.delete(device)
  }
}

function commandFor({ type, pick, yes, key, pace }, room, devices, message) {
  const request = type === 'answerSeat' ? room.requests[pick % room.requests.length] : undefined
  const seat = request?.seat ?? taken(room)[pick % taken(room).length]?.id ?? 0
  const device = request?.device ?? devices[pick % devices.length].id
  const answers = { approve: yes, locked: yes, out: yes }
  return {
    type,
    seat,
    device,
    key,
    pace,
    ...answers,
    text: 'Hi',
    message,
    name: '',
    gameId: room.gameId,
  }
}

function check(consent: Consent, before, after, act, seen: Set<string>) {
  const story = JSON.stringify({ ...act, online: [...act.online], before, after })
  for (const seat of taken(after)) {
    const was = before.seats.find(({ id }) => id === seat.id)
    if (!was) {
      const welcome =
        !before.locked ||
        consent.mayReturn(act.sender, act.now) ||
        holds(before, act.sender) ||
        [before.host, consent.quitAsOwner].includes(act.sender)
      expect(
        ['sit', 'reserve'].includes(act.command.type) && seat.device === act.sender && welcome,
        story,
      ).toBe(true)
    } else if (was.device !== seat.device) {
      const ground = consent.groundFor(before, was, seat.device, act)
      expect(ground, story).not.toBeNull()
      seen.add(ground)
    }
  }
  for (const role of ['host', 'owner'] as const) {
    if (before[role] === after[role]) continue
    expect(consent.allowsRole(role, before, after, act), `${role}: ${story}`).toBe(true)
    seen.add(`new ${role}`)
  }
  const { type, seat, device } = act.command
  if (['putOut', 'letIn', 'deleteChat'].includes(type)) expect(act.sender, story).toBe(before.host)
  if (type === 'putOut') {
    const hasClaim = holds(before, device) || before.lostSeats?.some((it) => it.device === device)
    expect(hasClaim, story).toBeFalsy()
    seen.add('put out')
  }
  if (type === 'sitOut') {
    const holder = before.seats.find(({ id }) => id === seat).device
    expect([holder, before.host], story).toContain(act.sender)
  }
  const asks =
    after.requests.some(({ device }) => device === act.sender) && act.command.type === 'askSeat'
  expect(asks && before.locked && consent.removed.has(act.sender), story).toBe(false)
}

test("nobody gains a seat or the host's role without the right consent", async () => {
  const clock = new TestClock()
  const { url, logged } = await appFor({ clock, env: { BOT_PACE_MS: '60000' } })
  const seen = new Set<string>()
  const property = fc.asyncProperty(steps, async (steps) => {
    const { code, devices, look, close } = await table(url)
    const consent = new Consent()
    let before = await look()
    async function after(act) {
      const online = new Set(devices.filter(({ link }) => link).map(({ id }) => id))
      const room = await look()
      const done = { ...act, online, now: clock.now() }
      check(consent, before, room, done, seen)
      consent.note(before, room, done)
      before = room
    }
    const nothing = { command: {} }

    for (const step of steps) {
      const device = devices[step.who]
      if (step.type === 'wait') clock.advance(step.ms)
      else if (step.type === 'leave') {
        device.link?.socket.disconnect()
        device.link = null
        const isShown = (room) => room.seats.some((it) => it.device === device.id && it.present)
        await expect.poll(async () => isShown(await look()), { interval: 1 }).toBe(false)
      } else if (consent.putOut.has(device.id)) {
        expect(await wire(url, { room: code, token: device.token }).admitted).toBe('put_out')
      } else {
        if (!device.link) {
          device.link = await wired(url, code, device.token)
          // The role returns to its owner a moment after they connect.
          await expect
            .poll(
              async () => (
                await after(nothing),
                before.owner !== device.id || before.host === device.id
              ),
              { interval: 1 },
            )
            .toBe(true)
        }
        const command = commandFor(
          step,
          before,
          devices,
          device.link.latest('chat')?.at(-1).id ?? 0,
        )
        const { ok } = await device.link.send(command)
        await after(ok ? { sender: device.id, command } : nothing)
        for (const gone of devices.filter(({ id, link }) => link && consent.putOut.has(id))) {
          await expect.poll(() => gone.link.socket.connected, { interval: 1 }).toBe(false)
          gone.link = null
        }
      }
      await after(nothing)
    }
    close()
  })
  await fc.assert(property, { seed: 9, numRuns: 40, endOnFailure: true })
  expect([...seen].sort()).toEqual([
    'holder',
    'host',
    'link',
    'new host',
    'new owner',
    'other player',
    'put out',
    'taken back',
  ])
  expect(logged.filter((line) => JSON.parse(line).level >= 40)).toEqual([])
})
