import { randomUUID } from 'node:crypto'
import type { Relay } from '../lib/broadcast.ts'
import type { Clock } from '../lib/clock.ts'
import type { Push } from '../rooms/pushes.ts'
import type { Room } from '../rooms/room.ts'
import type { OtherServers } from '../rooms/rooms.ts'
import {
  EVERY_SERVER,
  reportOf,
  roomChannel,
  type BroadcastMessage,
  type RoomMessage,
  type RoomNews,
} from './messages.ts'
import { Others } from './others.ts'
import { Questions } from './questions.ts'
import type { Channels } from './redis.ts'

/**
 * Talks to the other servers, room by room. It listens to a room only while it has a socket there,
 * and says nothing of the moves in a room that it has to itself.
 */
export class Peers implements OtherServers, Relay {
  private readonly server = randomUUID()
  private readonly questions: Questions
  private readonly listeningTo = new Map<string, Room>()
  private readonly others = new WeakMap<Room, Others>()

  constructor(
    private readonly channels: Channels,
    private readonly pushHere: Push,
    private readonly clock: Clock,
  ) {
    this.questions = new Questions(channels, this.server)
  }

  announce(topic: string, text: string): void {
    const message: BroadcastMessage = { from: this.server, topic, text }
    void this.channels.publish(EVERY_SERVER, message)
  }

  onAnnouncement(listener: (topic: string, text: string) => void): void {
    this.channels.listen<BroadcastMessage>(EVERY_SERVER, {
      hear: ({ from, topic, text }) => {
        if (from !== this.server) listener(topic, text)
      },
    })
  }

  async isOpenElsewhere(code: string): Promise<boolean> {
    return (await this.questions.ask(code)).length > 0
  }

  /** Brings the presence of a room that has no socket here up to date. */
  async askWhoIsThere(room: Room): Promise<void> {
    if (this.isListeningTo(room)) return
    const answers = await this.questions.ask(room.code)
    // A socket may have come meanwhile, and with it later news.
    if (!this.isListeningTo(room)) this.othersIn(room).replace(answers)
  }

  /** Call when a socket has come or gone, or its page has come into view or left it. */
  visited(room: Room): void {
    const { code, presence } = room
    if (!this.isListeningTo(room)) this.listen(room)
    this.report(room)
    if (presence.sockets.size > 0) return
    this.listeningTo.delete(code)
    this.channels.leave(roomChannel(code))
  }

  /** Sends news to a room's other servers, unless it is known to have none. */
  tell(code: string, news: RoomNews): void {
    const room = this.listeningTo.get(code)
    if (!room || this.othersIn(room).any) this.publish(code, news)
  }

  /** Call every second. */
  heartbeat(): void {
    for (const room of this.listeningTo.values()) {
      const others = this.othersIn(room)
      // The report comes first, so that two servers that both stood still find each other again.
      if (others.any) this.report(room)
      others.dropSilent()
    }
  }

  isListeningTo(room: Room): boolean {
    return this.listeningTo.get(room.code) === room
  }

  private othersIn(room: Room): Others {
    let others = this.others.get(room)
    if (!others) this.others.set(room, (others = new Others(room, this.clock)))
    return others
  }

  private listen(room: Room): void {
    this.listeningTo.set(room.code, room)
    this.channels.listen<RoomMessage>(roomChannel(room.code), {
      hear: (message) => this.hear(room, message),
      onListening: (afterOutage) => {
        // Each listens before it greets, so of two that come at once, at least one hears the other.
        this.report(room, true)
        // What was written since the room was read went unheard. After an outage that holds for all
        // rooms, and `followHeads` finds it with one query.
        if (!afterOutage) void room.refresh()
      },
    })
  }

  private hear(room: Room, message: RoomMessage): void {
    if (message.type === 'question')
      this.questions.answer(message, reportOf(room.presence, this.clock.elapsed()))
    else if (message.from === this.server) return
    else if (message.type === 'push') this.pushHere(room.code, ...message.push)
    else if (message.type === 'written' && message.seq > room.state.seq) void room.refresh()
    else if (message.type === 'presence') {
      const isNew = this.othersIn(room).hear(message.from, message.report)
      if (isNew || message.greets) this.welcome(room)
    }
  }

  /** From now on the newcomer gets every push. `written` has it read what it was not sent. */
  private welcome(room: Room): void {
    this.report(room)
    this.publish(room.code, { type: 'written', seq: room.state.seq })
  }

  private report({ code, presence }: Room, greets?: true): void {
    const report = reportOf(presence, this.clock.elapsed())
    this.publish(code, { type: 'presence', report, greets })
  }

  private publish(code: string, news: RoomNews): void {
    const message: RoomMessage = { ...news, from: this.server }
    void this.channels.publish(roomChannel(code), message)
  }
}
