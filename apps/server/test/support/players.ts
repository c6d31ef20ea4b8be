import { newToken } from '@tenk/client'
import { expect, onTestFinished } from 'vitest'
import { createLogger } from '../../src/lib/log.ts'
import { visitDatabase } from '../../src/store/open.ts'
import { Store } from '../../src/store/store.ts'
import { query } from './services.ts'
import { reachInto } from './sqlite.ts'

/** A browser as the player's routes see it: a token, and the cookie that it was last given. */
export class Browser {
  cookie = ''

  constructor(
    readonly url: string,
    public token = newToken(),
    private readonly headers: Record<string, string> = {},
  ) {}

  async ask(method: string, path: string, body?: object, headers = {}) {
    const response = await fetch(`${this.url}api/${path}`, {
      method,
      body: JSON.stringify(body),
      headers: {
        authorization: `Bearer ${this.token}`,
        cookie: this.cookie,
        ...(body && { 'content-type': 'application/json' }),
        ...this.headers,
        ...headers,
      },
    })
    const setCookie = response.headers.get('set-cookie')
    this.cookie = setCookie?.split(';')[0] ?? this.cookie
    const text = await response.text()
    return { status: response.status, body: text && JSON.parse(text), setCookie }
  }

  /** The body of an answer that must be a success. */
  async must(method: string, path: string, body?: object) {
    const answer = await this.ask(method, path, body)
    expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300)
    return answer.body
  }

  profile() {
    return this.must('GET', 'me/profile')
  }

  async id(): Promise<string> {
    return (await this.profile()).id
  }

  async key(): Promise<string> {
    return (await this.must('POST', 'me/links')).key
  }

  /** 'ok', or the code of the refusal. */
  async claim(key: string): Promise<string> {
    return (await this.ask('POST', 'me/links/claim', { key })).body.code ?? 'ok'
  }

  async linkTo(other: Browser) {
    expect(await this.claim(await other.key())).toBe('ok')
    return this
  }

  async devices() {
    return (await this.must('GET', 'me/devices')).devices
  }

  async unlink(other: Browser) {
    await this.must('DELETE', `me/devices/${(await other.devices())[0].id}`)
  }
}

/** A server's SQLite database as a command sees it, closed when the test ends. */
export async function storeIn(DATA_DIR: string) {
  const options = { entriesQueued: 0, log: createLogger('silent'), metrics: null }
  const store = new Store(await visitDatabase({ DATA_DIR }), options)
  onTestFinished(() => store.close())
  return store
}

const holding = (tables: [string, unknown][], text: string) =>
  tables.filter(([, rows]) => JSON.stringify(rows).includes(text)).map(([name]) => name)

/** The tables of a server's SQLite database that have this text in some row. */
export function tablesWith(dataDir: string, text: string): string[] {
  const db = reachInto(dataDir)
  const names = db.prepare("select name from sqlite_master where type = 'table'").pluck().all()
  return holding(
    names.map((name) => [String(name), db.prepare(`select * from "${name}"`).all()]),
    text,
  )
}

export async function postgresTablesWith(url: string, text: string): Promise<string[]> {
  const tables: [string, unknown][] = []
  for (const { tablename } of await query(
    url,
    "select * from pg_tables where schemaname = 'public'",
  )) {
    tables.push([tablename, await query(url, `select * from "${tablename}"`)])
  }
  return holding(tables, text)
}
