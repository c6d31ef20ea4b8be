import { expect } from 'vitest'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/lib/clock.ts'

export const taken = (room) => room.seats.filter(({ left }) => !left)
const holds = (room, device) => taken(room).some((seat) => seat.device === device)
export const playsIn = (room, device) =>
  room.phase === 'playing' &&
  taken(room).some((seat) => seat.device === device && room.playing.includes(seat.id))

/** At a slow table or a club's, a right to take a seat back lasts until the game ends. */
const holdsGood = (loss, now: number) => loss.lasts || now < loss.until

/**
 * Judges each change of a table by what people have agreed to, which it works out from what they
 * sent and when they were there, and never from the server's word on who may do what.
 */
export class Consent {
  /** Each ground on which something has happened, so that a test can tell what it has covered. */
  constructor(private readonly grounds: Set<string>) {}

  /** In the order in which they first sat down. */
  private sitters: string[] = []
  private played = new Set<string>()
  private lastHere = new Map<string, number>()
  private offers = []
  private asked = new Set<string>()
  private losses = []
  /** By game: who held each of its seats as it ended. */
  readonly holdersAtEnd = new Map<string, string[]>()

  mayTakeBack(device: string, now: number, seat?: number) {
    return this.losses.findLast(
      (it) => it.by === device && (seat ?? it.seat) === it.seat && holdsGood(it, now),
    )
  }

  /** `act` is what was sent and accepted, if anything, with who was online and the time. */
  judge(before, after, act) {
    const story = JSON.stringify({ ...act, online: [...act.online], before, after })
    const on = (ground: string | false | undefined, what: string) => {
      expect(ground, `${what}: ${story}`).toBeTruthy()
      this.grounds.add(`${what} ${ground}`)
    }
    const { sender, command } = act
    const byOwner = sender === before.owner && 'by the owner'

    for (const seat of taken(after)) {
      const was = before.seats.find(({ id }) => id === seat.id)
      if (!was) {
        const sits = ['sit', 'reserve'].includes(command.type) && seat.device === sender
        on(sits && (before.locked ? byOwner : 'at an open table'), 'a new seat')
      } else if (was.device !== seat.device)
        on(this.groundToMove(before, was, seat.device, act), 'a seat moves')
    }
    for (const { id, device } of taken(before)) {
      if (taken(after).some((seat) => seat.id === id)) continue
      on(
        device === sender ? 'by its holder' : this.powerOver(before, sender, device),
        'a seat goes',
      )
    }
    for (const device of after.putOut.filter((it) => !before.putOut.includes(it)))
      on(!holds(before, device) && this.powerOver(before, sender, device), 'put out')
    if (command.type === 'deleteChat' && command.author !== sender)
      on(this.powerOver(before, sender, command.author), 'chat deleted')
    if (command.type === 'standIn') on(playsIn(before, sender) && 'by a player', 'a stand-in')
    if (command.type === 'end')
      on(byOwner || (playsIn(before, sender) && sender === before.host && 'by a player'), 'ended')
    for (const field of ['locked', 'key', 'club', 'name'])
      if (before[field] !== after[field]) on(byOwner, field)
    if (before.owner !== after.owner) on(this.groundToOwn(before, after, act), 'a new owner')
    if (before.host !== after.host) on(this.groundToHost(before, after, act), 'a new host')
    if (before.gameId === after.gameId && before.throws !== after.throws) {
      const isWatched = [...act.online].some((device) => playsIn(before, device))
      on(before.pace === 'slow' ? 'at a slow table' : isWatched && 'with a player there', 'thrown')
    }
    this.note(before, after, act)
  }

  private powerOver(room, device: string, other: string) {
    if (device === room.owner) return device !== other && 'by the owner'
    const [own, others] = [device, other].map((it) => this.sitters.indexOf(it))
    const cameLater = others < 0 || own < others
    return device === room.host && other !== room.owner && cameLater && 'by an earlier sitter'
  }

  private groundToMove(before, seat, to: string, { sender, command, online, now }) {
    const { type, key } = command
    if (type === 'claimSeat' && sender === to) {
      const isGood = (it) =>
        it.key === key && it.seat === seat.id && it.by === seat.device && now < it.until
      return this.offers.some(isGood) && 'by a link'
    }
    if ((type === 'takeBack' || type === 'askSeat') && sender === to)
      return this.mayTakeBack(to, now, seat.id) && 'back'
    if (type !== 'answerSeat' || !command.approve || !this.asked.has(`${seat.id} ${to}`))
      return false
    if (sender === seat.device) return 'by its holder'
    if (sender === to || online.has(seat.device) || !holds(before, sender)) return false
    return this.powerOver(before, sender, seat.device) || this.powerOver(before, to, seat.device)
  }

  private groundToOwn(before, after, { sender, command, now }) {
    const [from, to] = [before.owner, after.owner]
    if (command.type === 'handOver' && sender === from) return 'handed over'
    const moved = taken(before).find(
      ({ id, device }) =>
        device !== to && taken(after).some((it) => it.id === id && it.device === to),
    )
    const agreed = command.type === 'claimSeat' || sender === from
    if (moved?.device === from && agreed && !holds(after, from)) return 'with the last seat'
    if (moved && sender === to && this.mayTakeBack(to, now, moved.id)?.owned) return 'again'
    const played = (it) =>
      this.played.has(it) || (it === sender && ['roll', 'bank'].includes(command.type))
    const longest = this.sitters.find((it) => it !== from && played(it) && holds(after, it))
    // The server notes a visit to within an hour.
    const isGone = now - this.lastHere.get(from) >= 30 * DAY_MS - HOUR_MS
    return isGone && to === longest && 'after 30 days'
  }

  private groundToHost(before, after, { sender, command, online }) {
    const [from, to] = [before.host, after.host]
    if (to === after.owner) return 'as the owner'
    if (command.type === 'handOver' && [from, before.owner].includes(sender)) return 'handed over'
    const mayHost = after.phase === 'playing' ? playsIn(after, to) : holds(after, to)
    return mayHost && (!holds(after, from) || !online.has(from)) && 'on loan'
  }

  private note(before, after, { sender, command, online, now }) {
    const { type, seat, key } = command
    for (const device of online) this.lastHere.set(device, now)
    if (type === 'roll' || type === 'bank') this.played.add(sender)
    if (
      before.owner !== after.owner &&
      this.groundToOwn(before, after, { sender, command, now }) === 'after 30 days'
    ) {
      this.played.delete(before.owner)
      this.lastHere.set(after.owner, now)
    }
    const holder = taken(before).find(({ id }) => id === seat)?.device
    if (type === 'remove' && holder !== sender && !holds(after, holder)) {
      this.sitters = this.sitters.filter((it) => it !== holder)
      this.played.delete(holder)
    }
    for (const { id, device } of taken(after)) {
      if (this.sitters.includes(device)) continue
      const giver = before.seats.find((it) => it.id === id)?.device
      this.sitters.splice(giver ? this.sitters.indexOf(giver) + 1 : Infinity, 0, device)
      this.lastHere.set(device, now)
    }

    if (type === 'offerSeat')
      this.offers.push({ key, seat, by: sender, until: now + 10 * MINUTE_MS })
    if (type === 'askSeat') this.asked.add(`${seat} ${sender}`)
    if (type === 'answerSeat') this.asked.delete(`${seat} ${command.device}`)
    if (type === 'answerSeat' && command.approve) {
      const owned = holder === before.owner && !holds(after, holder)
      this.losses.push({ seat, by: holder, until: now + DAY_MS, owned })
    }
    const hasEnded = before.phase === 'playing' && after.phase === 'over'
    for (const loss of this.losses) {
      if ((after.pace === 'slow' || after.club) && type && holdsGood(loss, now)) loss.lasts = true
      if (hasEnded) loss.lasts = false
    }
    if (hasEnded) {
      const holders = after.playing.map((id) => after.seats.find((it) => it.id === id).device)
      this.holdersAtEnd.set(after.gameId, holders)
    }
  }
}
