import { HOUR_MS, repeat, SECOND_MS } from '../lib/clock.ts'
import type { Logger } from '../lib/log.ts'
import { Cleanup, type CleanupOptions } from './cleanup.ts'
import { phaseOf } from './state/state.ts'
import { Unattended, type UnattendedOptions } from './unattended.ts'
import { Visits } from './visits.ts'

/** Starts the regular work on all rooms. Gives the way to stop it. */
export function startUpkeep(
  options: CleanupOptions & UnattendedOptions,
  log: Logger,
): () => Promise<void> {
  const { store, rooms, clock } = options
  const visits = new Visits(store.expiry, options.uptime)
  const cleanup = new Cleanup(options)
  let stopped = false

  new Unattended(options).start()
  rooms.events.on('visited', ({ code }) => visits.note(code))
  rooms.events.on('changed', ({ code, state }, before, savedHere) => {
    if (!savedHere || !state.game || phaseOf(state) === phaseOf(before)) return
    const { scores, over } = state.game
    log.info({ room: code, players: scores.length }, over ? 'Game ended' : 'Game started')
  })

  async function clean(): Promise<void> {
    try {
      await visits.save()
      await cleanup.run()
      log.debug('Old rooms cleared')
    } catch (err) {
      if (!stopped) log.error({ err }, 'Old rooms could not be cleared')
    }
  }

  const stops = [
    repeat(clock, SECOND_MS, () => visits.save()),
    repeat(clock, 10 * SECOND_MS, () => rooms.forgetIdle()),
    // Also soon after a start, for a server that never runs for long.
    clock.after(10 * SECOND_MS, () => void clean()),
    repeat(clock, HOUR_MS, clean),
  ]
  return () => {
    stopped = true
    for (const stop of stops) stop()
    return visits.save()
  }
}
