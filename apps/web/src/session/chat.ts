import type { ChatMessage, GameView } from '@tenk/protocol'
import { settings } from '../device/settings.svelte.ts'
import { playSound } from '../device/sound.ts'
import { sheetWords } from '../i18n/sheets.ts'
import { me } from '../people/profile.svelte.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import { isolate, shownNames } from '../ui/shown-name.ts'
import { latestNews } from './narration.ts'
import type { Session } from './session.svelte.ts'
import type { Sender } from './talk.svelte.ts'

const NEWS_KEPT = 30

let lines = 0

/** A watcher is marked as one, so that they cannot pass for a player of the same name. */
export function senderOf(session: Session, { seat, name }: Sender): string {
  const player = session.seat(seat)
  if (player) return player.name
  if (!name) return sheetWords.chat.spectator
  const hadSeat = typeof seat === 'number'
  return hadSeat ? (shownNames([name])[0]?.name ?? name) : sheetWords.chat.watcher(isolate(name))
}

/** Sends a message. If it is refused, it goes back into the draft. */
export async function say(session: Session, text: string): Promise<void> {
  const { speaker, talk } = session
  const line = { id: lines++, text, ...speaker }
  talk.unsent = [...talk.unsent, line]
  const isWatcher = speaker.seat === undefined
  const person = isWatcher ? ((speaker.name && me.named(speaker.name)) || me.person)?.id : undefined
  const saved = await session.send({ type: 'chat', text, ...speaker, person })
  talk.unsent = talk.unsent.filter((each) => each !== line)
  if (!saved) talk.draft = `${talk.draft} ${text}`.trim()
  // The server has made them a person, whom their next lines and seats must name.
  else if (isWatcher && !person) await me.ask('GET /api/me/profile')
}

/** Tells of the newest message, if it is newer than those `known`. */
export function hearChat(session: Session, known: ChatMessage[]): void {
  const { talk } = session
  const message = session.state.chat.at(-1)
  if (!message || message.id <= (known.at(-1)?.id ?? -1)) return
  // A message comes back before the answer to it does, and must not show twice.
  const [first, ...others] = talk.unsent
  if (message.device === session.device && message.text === first?.text) talk.unsent = others
  if (message.id <= talk.readTo || message.device === session.device || !settings.chat.value) return
  const line = `${senderOf(session, message)}: ${isolate(message.text)}`
  if (talk.feeds > 0 || session.missedSince) announcer.announce(line)
  else announcer.show(line)
  playSound('chat')
}

/** Adds the game's latest move to the feed, if it is news. */
export function reportMove(session: Session, game: GameView): void {
  const { talk } = session
  const after = session.state.chat.at(-1)?.id ?? -1
  if (latestNews(session, game))
    talk.news = [...talk.news, { id: lines++, after, game }].slice(-NEWS_KEPT)
}
