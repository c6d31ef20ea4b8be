import type { ChatMessage, GameView, ReactionPush } from '@tenk/protocol'
import { settings } from '../device/settings.svelte.ts'
import { isString, load, save } from '../device/storage.ts'

/** For how many tables the device remembers what it has read. */
const TABLES_KEPT = 50

export interface Sender {
  seat?: number | null
  name?: string | null
}

/** `after` is the id of the chat message that came before. */
interface Line {
  id: number
  after: number
  /** The game just after the move. It is worded when shown, so that no erased name stays. */
  game: GameView
}

/** What is said at a table. `chat.ts`, which loads on demand, keeps it current. */
export class Talk {
  /** The message being typed. It is kept here so that it outlasts the field that shows it. */
  draft = $state('')
  /** This device's messages that the server has not yet saved. */
  unsent = $state.raw<(Sender & { id: number; text: string })[]>([])
  news = $state.raw<Line[]>([])
  /** The id of the last message that was read. */
  readTo: number
  /** How many feeds are on screen. With none, a message is shown in passing. */
  feeds = 0
  onReaction: ((reaction: ReactionPush) => void) | undefined

  constructor(private readonly code: string) {
    // Each table's code is followed by its id.
    this.readTo = $state(parseInt(load('read', isString)?.split(code)[1] ?? '-1'))
  }

  markRead(id: number): void {
    this.readTo = id
    const marks = load('read', isString)?.match(/\w+ -?\d+/g) ?? []
    const others = marks.filter((mark) => !mark.startsWith(this.code))
    save('read', [`${this.code} ${id}`, ...others].slice(0, TABLES_KEPT).join(' '))
  }

  unread(chat: ChatMessage[], device: string): number {
    if (!settings.chat.value) return 0
    return chat.filter((each) => each.id > this.readTo && each.device !== device).length
  }
}
