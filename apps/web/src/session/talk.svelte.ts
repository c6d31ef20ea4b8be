import type { ReactionPush } from '@tenk/protocol'
import { settings } from '../device/settings.svelte.ts'
import { isString, load } from '../device/storage.ts'
import type { Session } from './session.svelte.ts'

export interface Sender {
  seat?: number | null
  name?: string | null
}

/** `after` is the id of the chat message that came before. */
interface Line {
  id: number
  after: number
  text: string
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

  constructor(code: string) {
    // Each table's code is followed by its id.
    this.readTo = $state(parseInt(load('read', isString)?.split(code)[1] ?? '-1'))
  }

  unread({ state, device }: Session): number {
    if (!settings.chat.value) return 0
    return state.chat.filter((each) => each.id > this.readTo && each.device !== device).length
  }
}
