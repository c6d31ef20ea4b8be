import { HOUR_MS, repeat, SECOND_MS } from '../lib/clock.ts'
import type { Logger } from '../lib/log.ts'
import type { Uptime } from '../scheduler/uptime.ts'
import type { Expiry } from '../store/expiry.ts'
import { Cleanup, type CleanupOptions } from './cleanup.ts'
import { phaseOf } from './state/state.ts'
import { Unattended, type UnattendedOptions } from './unattended.ts'

/** Saves when rooms were last opened, many at a time, so that connecting costs no commit of its own. */
class LastOpened {
  private readonly unsaved = new Set<string>()
  private latest = 0

  constructor(
    private readonly expiry: Expiry,
    private readonly uptime: Uptime,
  ) {}

  note(code: string): void {
    this.unsaved.add(code)
    this.latest = this.uptime.now()
  }

  /** Never rejects. What the store does not take is kept for the next call. */
  async save(): Promise<void> {
    const codes = [...this.unsaved]
    this.unsaved.clear()
    await this.expiry.noteVisits(codes, this.latest).catch(() => {
      for (const code of codes) this.unsaved.add(code)
    })
  }
}

/** Starts the regular work on all rooms. Gives the way to stop it. */
export function startUpkeep(
  options: CleanupOptions & UnattendedOptions,
  log: Logger,
): () => Promise<void> {
  const { store, rooms, clock } = options
  const opened = new LastOpened(store.expiry, options.uptime)
  const cleanup = new Cleanup(options)
  let stopped = false

  new Unattended(options).start()
  rooms.events.on('visited', ({ code }) => opened.note(code))
  rooms.events.on('changed', ({ code, state }, before, savedHere) => {
    if (!savedHere || !state.game || phaseOf(state) === phaseOf(before)) return
    const { scores, over } = state.game
    log.info({ room: code, players: scores.length }, over ? 'Game ended' : 'Game started')
  })

  async function clean(): Promise<void> {
    try {
      await opened.save()
      await cleanup.run()
      log.debug('Old rooms cleared')
    } catch (err) {
      if (!stopped) log.error({ err }, 'Old rooms could not be cleared')
    }
  }

  const stops = [
    repeat(clock, SECOND_MS, () => opened.save()),
    repeat(clock, 10 * SECOND_MS, () => rooms.forgetIdle()),
    // Also soon after a start, for a server that never runs for long.
    clock.after(10 * SECOND_MS, () => void clean()),
    repeat(clock, HOUR_MS, clean),
  ]
  return () => {
    stopped = true
    for (const stop of stops) stop()
    return opened.save()
  }
}
