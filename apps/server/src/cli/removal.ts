import { setTimeout as delay } from 'node:timers/promises'
import { parseRoomCode } from '@tenk/protocol'
import { clubCodeOf } from '../features/clubs/names.ts'
import { Failure } from '../lib/failure.ts'
import { printable } from '../lib/printable.ts'
import { CLOSE_CLUB, CLOSE_TABLE } from '../operator/closing.ts'
import { ERASE, queueErasure, SECOND_PASS_MS } from '../features/players/erasure.ts'
import { storedRunningTime } from '../scheduler/uptime.ts'
import { ClubStores } from '../features/clubs/store/index.ts'
import { setJob } from '../store/jobs.ts'
import { OverviewStore } from '../store/overview.ts'
import type { Store } from '../store/store.ts'

/** A running server looks for new jobs twice in this time. */
const WAIT_MS = 12_000
const LOOK_EVERY_MS = 100

const LEFT_TO_A_SERVER =
  'No server has finished that yet. The order is saved, and the next server that runs carries it out.'

/** Waits for a server to do a job. One that is done twice is then left for `secondPassAt`. */
async function isCarriedOut(store: Store, kind: string, key: string, secondPassAt?: number) {
  for (let waited = 0; waited < WAIT_MS; waited += LOOK_EVERY_MS) {
    const job = await store.part(OverviewStore).job(kind, key)
    if (!job || job.due_at === secondPassAt) return true
    await delay(LOOK_EVERY_MS)
  }
  return false
}

async function findToClose(store: Store, typed: string) {
  const club = await store.part(ClubStores).clubs.find(clubCodeOf(typed))
  if (club) return { kind: CLOSE_CLUB, code: club.code, what: 'club' }
  const code = parseRoomCode(typed)
  if (code && (await store.readRoom(code))) return { kind: CLOSE_TABLE, code, what: 'table' }
  throw new Failure(
    `There is no table or club "${printable(typed)}". See tenk tables and tenk clubs.`,
  )
}

export async function close(store: Store, typed: string): Promise<string> {
  const { kind, code, what } = await findToClose(store, typed)
  await store.apply(setJob(kind, code, 0, ''))
  return (await isCarriedOut(store, kind, code))
    ? `The ${what} ${code} is closed.`
    : LEFT_TO_A_SERVER
}

export async function erase(store: Store, typed: string): Promise<string> {
  const given = typed.trim()
  const at = await storedRunningTime(store, Date.now())
  const known = await store.part(OverviewStore).knows(given)
  const id = known && (await queueErasure(store, given, at))
  if (!id) throw new Failure(`There is no player "${printable(given)}". See tenk players.`)
  return (await isCarriedOut(store, ERASE, id, at + SECOND_PASS_MS))
    ? `The player ${id} is erased. Backups keep what they hold until they are deleted.`
    : LEFT_TO_A_SERVER
}
