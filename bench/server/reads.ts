// What pages cost to read, as a player's links and a family's games grow.
import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { Club } from '@tenk/protocol'
import { query, startPostgres } from '../../apps/server/test/support/services.ts'
import { familyWith } from './clubs.ts'
import { alternate, untilIdle } from './load.ts'
import { ratioRow } from './report.ts'
import { Subject } from './subject.ts'
import { nameAt, SEATS, Table, tokenAt } from './table.ts'

const MOST = 1.5
const LINKS = 200
/** As many as a person's skill is worked out from. */
const GAMES_AT_TABLES = 40
const DAYS = 5 * 365
const READS_PER_BLOCK = 8
const TOKEN = tokenAt('family', 0)

/** The first device's player, after so many others have been linked to it. Every tenth brings a seat. */
async function playerLinked(subject: Subject, family: string, links: number): Promise<string> {
  const own = tokenAt(family, 0)
  const { secret } = await subject.api<{ secret: string }>('me/recovery', own, {})
  for (let n = 0; n < LINKS; n++) {
    const device = n < links ? `${family}-${n}` : family
    if (n % 10 === 0) (await Table.open([subject], { family: device })).close()
    if (n < links) await subject.api('me/recovery/claim', tokenAt(device, 0), { secret })
  }
  return links > 0 ? tokenAt(`${family}-${links - 1}`, 0) : own
}

/** Gives a function that makes the requests of one visit to the home page, as a browser with its cookie. */
async function homePageOf(subject: Subject, token: string): Promise<() => Promise<void>> {
  const { url } = subject
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    origin: new URL(url).origin,
    cookie: '',
  }
  async function greet(): Promise<Response> {
    const response = await fetch(`${url}api/me/cookie`, { method: 'POST', headers, body: '{}' })
    if (!response.ok) throw new Error(`The cookie was refused: ${await response.text()}`)
    await response.arrayBuffer()
    return response
  }
  headers.cookie = (await greet()).headers.getSetCookie()[0]?.split(';')[0] ?? ''
  const today = new Date().toISOString().slice(0, 10)
  return async () => {
    await greet()
    for (const path of ['server', 'me', 'me/profile', 'me/devices', `daily/${today}`])
      await subject.api(path, token)
  }
}

export async function links(): Promise<void> {
  const subject = await Subject.tenk()
  const linked = await homePageOf(subject, await playerLinked(subject, 'linked', LINKS))
  const plain = await homePageOf(subject, await playerLinked(subject, 'plain', 0))
  await untilIdle(subject)
  const figures = await alternate(15, [linked, plain], async (visit) => {
    const before = await subject.cpuMicros()
    for (let n = 0; n < 30; n++) await visit()
    return { micros: ((await subject.cpuMicros()) - before) / 30 }
  })
  const what = `CPU for the home page of a player linked ${LINKS} times, against one never linked`
  ratioRow(what, figures('micros'), 'µs', MOST)
  await subject.stop()
}

async function put({ url }: Subject, path: string, body: object): Promise<void> {
  const headers = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' }
  const sent = { method: 'PUT', headers, body: JSON.stringify(body) }
  const response = await fetch(`${url}api/${path}`, sent)
  const text = await response.text()
  if (!response.ok) throw new Error(`${path} was refused: ${text}`)
}

/** Wins come in runs, and all of them with the same score, so that records have many equals. */
const scoresOf = (n: number) =>
  Array.from({ length: SEATS }, (_, seat) => ({
    name: nameAt(seat),
    score: seat === Math.floor(Math.sqrt(n * 7)) % SEATS ? 10_000 : 50 * ((n * (seat + 3)) % 150),
  }))

/** The CPU time so far of each process that serves a database. Only Linux tells it. */
async function backendMicros(url?: string): Promise<() => number> {
  if (!url) return () => 0
  const others = `select pid from pg_stat_activity where datname = current_database()
    and pid <> pg_backend_pid() and backend_type = 'client backend'`
  const pids = (await query(url, others)) as { pid: number }[]
  const micros = new Map<number, number>()
  return () => {
    for (const { pid } of pids) {
      try {
        micros.set(pid, parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8')) / 1000)
      } catch (error) {
        // The pool has closed a connection that it was not using.
        if (process.platform !== 'linux') throw error
      }
    }
    return [...micros.values()].reduce((sum, each) => sum + each, 0)
  }
}

/** A club of four who have all played in all its games, over the same five years however many they are. */
async function familyOf(games: number, database?: string) {
  const { subject, club } = await familyWith(GAMES_AT_TABLES, database)
  const path = `clubs/${club}`
  const old = Array.from({ length: games - GAMES_AT_TABLES }, (_, n) => {
    const day = new Date(Date.UTC(2020, 0, 1 + Math.floor((n * DAYS) / (games - GAMES_AT_TABLES))))
    return { date: day.toISOString().slice(0, 10), players: scoresOf(n), winner: null }
  })
  await put(subject, `${path}/imports/old`, { games: old })
  // PostgreSQL would do this by itself within a minute.
  if (database) await query(database, 'analyze')
  const { members } = await subject.api<Club>(path, TOKEN)
  const { main } = await subject.api<{ main: string }>('me/profile', TOKEN)
  const pages = {
    'the You page': ['me/profile', 'me/figures'],
    'a person’s games and rivals': [`me/games?person=${main}`, `me/rivals?person=${main}`],
    'a club’s page': ['', '/history', '/nights', '/claims', '/games', '/standings?period=2022'].map(
      (rest) => path + rest,
    ),
    'its records': [`${path}/records`],
    'a member’s page': [`${path}/history`, `${path}/members/${members[0]?.id}/rivals`],
  }

  /** Each page is read once after each new game, whose own cost is left out. */
  async function costs(): Promise<Record<string, number>> {
    const backends = await backendMicros(database)
    const cpu = async () => (await subject.cpuMicros()) + backends()
    const micros: Record<string, number> = {}
    for (let n = 0; n < READS_PER_BLOCK; n++) {
      const players = scoresOf(n).map((it, seat) => ({ ...it, member: members[seat]?.id }))
      const winner = players.findIndex(({ score }) => score === 10_000)
      await put(subject, `${path}/real-dice/${randomUUID()}`, { players, winner })
      for (const [page, paths] of Object.entries(pages)) {
        const before = await cpu()
        for (const each of paths) await subject.api(each, TOKEN)
        micros[page] = (micros[page] ?? 0) + ((await cpu()) - before) / READS_PER_BLOCK
      }
    }
    return micros
  }
  return { subject, pages: Object.keys(pages), costs }
}

async function compare(name: string, newDatabase?: () => Promise<string>): Promise<void> {
  const [large, small] = await Promise.all([
    familyOf(10_000, await newDatabase?.()),
    familyOf(1000, await newDatabase?.()),
  ])
  await alternate(2, [large, small], ({ costs }) => costs())
  const figures = await alternate(11, [large, small], ({ costs }) => costs())
  for (const page of large.pages) {
    const what = `CPU for ${page} with 10,000 games, against 1,000, on ${name}`
    ratioRow(what, figures(page), 'µs', MOST)
  }
  await Promise.all([large.subject.stop(), small.subject.stop()])
}

export const totals = () => compare('SQLite')

export async function totalsOnPostgres(): Promise<void> {
  const postgres = await startPostgres()
  await compare('PostgreSQL', () => postgres.newDatabase()).finally(() => postgres.remove())
}
