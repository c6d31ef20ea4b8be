import { expect } from 'vitest'
import { busyJobs, bustsThenWin, pushServiceFor, subscribe } from './alerts.ts'
import { TestClock, type TestOptions } from './app.ts'
import { Caller } from './clubs.ts'
import { METRICS_TOKEN } from './metrics.ts'
import { reachInto } from './sqlite.ts'
import { appFor } from './table.ts'

/** A server whose clock stands still, a push service, and Ada and Bo. Only Bo has alerts on. */
export async function alertRig({ env, ...options }: TestOptions = {}) {
  const [service, clock] = [await pushServiceFor(), new TestClock()]
  const settings = { PUSH_HOSTS: service.host, METRICS_TOKEN, ...env }
  const app = await appFor({ clock, dice: bustsThenWin(40), env: settings, ...options })
  const db = reachInto(app.dataDir)
  const [ada, bo] = ['Ada', 'Bo'].map((name) => new Caller(app.url, name))
  const inbox = await subscribe(service, bo)
  /** Resolves once no job is due or running. */
  const settled = () => expect.poll(() => db.prepare(busyJobs(clock)).get().jobs).toBe(0)
  async function pass(ms: number) {
    await settled()
    clock.advance(ms)
    await settled()
  }
  return { service, clock, app, db, ada, bo, inbox, settled, pass }
}
