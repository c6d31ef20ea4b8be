// A start that got no answer may have begun a game all the same, which nobody is going to play.
import { isWorthResending } from '@tenk/protocol'
import { api } from './api.ts'
import { load, save } from './storage.ts'

const TABLES_KEPT = 10

const isCodes = (kept: unknown): kept is string[] =>
  Array.isArray(kept) && kept.every((code) => typeof code === 'string')

const lost = () => load('lostStarts', isCodes) ?? []

export function noteLostStart(code: string): void {
  save('lostStarts', [...lost(), code].slice(-TABLES_KEPT))
}

/** Takes those games off the player's home page. The server refuses that where no game began. */
export async function putAwayLostStarts(): Promise<void> {
  for (const code of lost()) {
    const answer = await api('PUT /api/me/put-away/:code', { code })
    if (!answer.ok && isWorthResending(answer.code)) return
    save(
      'lostStarts',
      lost().filter((each) => each !== code),
    )
  }
}
