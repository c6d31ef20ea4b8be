import type { ChatMessage, GameView } from '@tenk/protocol'
import { settings } from '../device/settings.svelte.ts'
import { playTune } from '../device/sound.ts'
import { isString, load, save } from '../device/storage.ts'
import { sheetWords } from '../i18n/sheets.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import { isolate, shownNames } from '../ui/shown-name.ts'
import { absenceFrom } from './absence.svelte.ts'
import { newsOf } from './narration.ts'
import type { Session } from './session.svelte.ts'
import type { Sender, Talk } from './talk.svelte.ts'

const NEWS_KEPT = 30
/** For how many tables the device remembers what it has read. */
const TABLES_KEPT = 50

let lines = 0

/** A watcher is marked as one, so that they cannot pass for a player of the same name. */
export function senderOf(session: Session, { seat, name }: Sender): string {
  const player = session.seat(seat)
  if (player) return player.name
  if (!name) return sheetWords.chat.spectator
  const hadSeat = typeof seat === 'number'
  return hadSeat ? (shownNames([name])[0]?.name ?? name) : sheetWords.chat.watcher(isolate(name))
}

export function markRead(talk: Talk, code: string, id: number): void {
  talk.readTo = id
  const marks = load('read', isString)?.match(/\w+ -?\d+/g) ?? []
  const others = marks.filter((mark) => !mark.startsWith(code))
  save('read', [`${code} ${id}`, ...others].slice(0, TABLES_KEPT).join(' '))
}

/** Sends a message. If it is refused, it goes back into the draft. */
export async function say(session: Session, talk: Talk, text: string): Promise<void> {
  const { speaker } = session
  const line = { id: lines++, text, ...speaker }
  talk.unsent = [...talk.unsent, line]
  const saved = await session.send({ type: 'chat', text, ...speaker })
  talk.unsent = talk.unsent.filter((each) => each !== line)
  if (!saved) talk.draft = `${talk.draft} ${text}`.trim()
}

/** Tells of the newest message, if it is newer than those `known`. */
export function hear(session: Session, talk: Talk, known: ChatMessage[]): void {
  const message = session.state.chat.at(-1)
  if (!message || message.id <= (known.at(-1)?.id ?? -1)) return
  // A message comes back before the answer to it does, and must not show twice.
  const [first, ...others] = talk.unsent
  if (message.device === session.device && message.text === first?.text) talk.unsent = others
  if (message.id <= talk.readTo || message.device === session.device || !settings.chat.value) return
  const line = `${senderOf(session, message)}: ${isolate(message.text)}`
  if (talk.feeds > 0 || absenceFrom(session).since) announcer.announce(line)
  else announcer.show(line)
  playTune('chat')
}

/** Adds the game's latest move to the feed, if it is news. */
export function report(session: Session, talk: Talk, game: GameView): void {
  const text = newsOf(session, game)
  const after = session.state.chat.at(-1)?.id ?? -1
  if (text) talk.news = [...talk.news, { id: lines++, after, text }].slice(-NEWS_KEPT)
}
