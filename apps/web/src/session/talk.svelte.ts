import type { ChatMessage, ReactionPush } from '@tenk/protocol'
import { settings } from '../device/settings.svelte.ts'
import { playTune } from '../device/sound.ts'
import { isString, load, save } from '../device/storage.ts'
import { t } from '../i18n/index.ts'
import type { Session } from './session.svelte.ts'
import { isolate } from '../ui/shown-name.ts'
import { announcer } from '../ui/announcer.svelte.ts'

const NEWS_KEPT = 30
const FLOATERS_KEPT = 8
const FLOAT_MS = 2600

export function senderOf(
  session: Session,
  { seat, name }: Pick<ChatMessage, 'seat' | 'name'>,
): string {
  return session.seat(seat)?.name ?? (name ? isolate(name) : t.chat.spectator)
}

/** What is said at a table: chat, reactions, and news of the game. */
export class Talk {
  /** `after` is the id of the chat message that came before. */
  news = $state.raw<{ id: number; after: number; text: string }[]>([])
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

  /** Tells of the newest message, if it was not among those `known`. */
  hear(session: Session, known: ChatMessage[]): void {
    const message = session.state.chat.at(-1)
    this.newest = message?.id ?? -1
    if (!message || message.id === known.at(-1)?.id || message.id <= this.readTo) return
    if (message.device === session.device || !settings.chat.value) return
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
