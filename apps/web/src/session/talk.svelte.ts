import type { ChatMessage, ReactionPush } from '@tenk/protocol'
import { settings } from '../device/settings.svelte.ts'
import { playTune } from '../device/sound.ts'
import { isString, load, save } from '../device/storage.ts'
import { t } from '../i18n/index.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import { isolate, shownNames } from '../ui/shown-name.ts'
import type { Session } from './session.svelte.ts'

const NEWS_KEPT = 30
const FLOATERS_KEPT = 8
const FLOAT_MS = 2600

interface Sender {
  seat?: number | null
  name?: string | null
}

/** `after` is the id of the chat message that came before. */
interface Line {
  id: number
  after: number
  text: string
}

/** A watcher is marked as one, so that they cannot pass for a player of the same name. */
export function senderOf(session: Session, { seat, name }: Sender): string {
  const player = session.seat(seat)
  if (player) return player.name
  if (!name) return t.chat.spectator
  const hadSeat = typeof seat === 'number'
  return hadSeat ? (shownNames([name])[0]?.name ?? name) : t.chat.watcher(isolate(name))
}

/** What is said at a table: chat, reactions, and news of the game. */
export class Talk {
  /** The message being typed. It is kept here so that it outlasts the field that shows it. */
  draft = $state('')
  /** This device's messages that the server has not yet saved. */
  unsent = $state.raw<(Sender & { id: number; text: string })[]>([])
  news = $state.raw<Line[]>([])
  floaters = $state.raw<(ReactionPush & { id: number })[]>([])
  /** How many feeds are on screen. With none, a message is shown in passing. */
  feeds = 0

  private readTo = $state(-1)
  private newest = -1
  private count = 0

  constructor(private readonly code: string) {
    const [readAt, id] = load('read', isString)?.split(' ') ?? []
    if (readAt === code) this.readTo = Number(id)
  }

  unread({ state, device }: Session): number {
    if (!settings.chat.value) return 0
    return state.chat.filter((each) => each.id > this.readTo && each.device !== device).length
  }

  markRead(id: number): void {
    this.readTo = id
    save('read', `${this.code} ${id}`)
  }

  /** Sends a message. If it is refused, it goes back into the draft. */
  async say(session: Session, text: string): Promise<void> {
    const { speaker } = session
    const line = { id: this.count++, text, ...speaker }
    this.unsent = [...this.unsent, line]
    const saved = await session.send({ type: 'chat', text, ...speaker })
    this.unsent = this.unsent.filter((each) => each !== line)
    if (!saved) this.draft = `${this.draft} ${text}`.trim()
  }

  /** Tells of the newest message, if it was not among those `known`. */
  hear(session: Session, known: ChatMessage[]): void {
    const message = session.state.chat.at(-1)
    this.newest = message?.id ?? -1
    if (!message || message.id === known.at(-1)?.id) return
    // A message comes back before the answer to it does, and must not show twice.
    const [first, ...others] = this.unsent
    if (message.device === session.device && message.text === first?.text) this.unsent = others
    if (message.id <= this.readTo || message.device === session.device || !settings.chat.value)
      return
    const line = `${senderOf(session, message)}: ${isolate(message.text)}`
    if (this.feeds > 0) announcer.announce(line)
    else announcer.show(line)
    playTune('chat')
  }

  report(text: string): void {
    this.news = [...this.news, { id: this.count++, after: this.newest, text }].slice(-NEWS_KEPT)
  }

  readonly float = (reaction: ReactionPush): void => {
    if (!settings.reactions.value) return
    const id = this.count++
    this.floaters = [...this.floaters, { ...reaction, id }].slice(-FLOATERS_KEPT)
    setTimeout(() => (this.floaters = this.floaters.filter((each) => each.id !== id)), FLOAT_MS)
  }
}
