import type { Rivals } from '@tenk/protocol'
import type { BotLevel } from '@tenk/rules'
import { api } from '../device/api.ts'
import { hasToken } from '../device/memory.ts'
import { settings } from '../device/settings.svelte.ts'
import { isObject, load, save } from '../device/storage.ts'
import { me } from '../people/profile.svelte.ts'
import { Request } from '../ui/request.svelte.ts'
import { LEVELS } from '../ui/shown-name.ts'
import { nextRival } from './next-rival.ts'

/** The latest answer, so that the ladder is drawn at once, and with no network. */
type Kept = Rivals & { whose: string }

const isKept = (kept: unknown): kept is Kept =>
  isObject(kept) && 'whose' in kept && 'rivals' in kept && Array.isArray(kept.rivals)
const isLevel = (kept: unknown): kept is BotLevel => LEVELS.some((level) => level === kept)

const whose = () => `${settings.player.value} ${me.only ?? ''}`
/** Someone new on a shared device has none of its games. */
const mayHaveGames = () => hasToken() && !(me.isShared && !me.person)

function keptRecords(): Rivals['rivals'] {
  const kept = load('rivals', isKept)
  return mayHaveGames() && kept?.whose === whose() ? kept.rivals : []
}

/** By the record that this device saw last. */
export const suggestedRival = () => nextRival(keptRecords())

/** The rival whom this device last picked against the suggestion, if it did. */
export const pickedRival = () => load('level', isLevel)

export function rememberPick(level: BotLevel): void {
  save('level', level === suggestedRival() ? null : level)
}

async function askForRecords(signal: AbortSignal) {
  const asker = whose()
  const answer = await api('GET /api/me/rivals', { query: { person: me.only }, signal })
  if (answer.ok) save('rivals', { ...answer.value, whose: asker })
  return answer
}

/** How whoever is using this device stands against the rivals. Make it while a component is being set up. */
export class Ladder {
  readonly next: BotLevel
  private readonly records: Rivals['rivals']

  constructor(isWanted = () => true) {
    const when = () => isWanted() && mayHaveGames()
    const request = new Request(askForRecords, { key: whose, when })
    this.records = $derived(request.value?.rivals ?? keptRecords())
    this.next = $derived(nextRival(this.records))
  }

  /** Undefined until a game against that rival has been won or lost. */
  recordAgainst(level: BotLevel) {
    return this.records.find((it) => it.level === level && it.wins + it.losses > 0)
  }
}
