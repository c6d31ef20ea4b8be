import { execFileSync, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { delimiter, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import pg from 'pg'
import { tempFolder } from './app.ts'
import { freePort } from './process.ts'

const POLL_MS = 20
const DEBIAN_POSTGRES = '/usr/lib/postgresql'

/** The first of these programs that is installed. A missing one fails the test; it never skips it. */
export function program(...names: string[]): string {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : []
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    '/usr/sbin',
  ]
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync)
  if (!found) throw new Error(`This suite needs ${names.join(' or ')} on the PATH.`)
  return found
}

export async function accepts(port: number) {
  const socket = connect(port, '127.0.0.1')
  const connected = await once(socket, 'connect').catch(() => null)
  socket.destroy()
  return connected !== null
}

/** A program that a test runs on loopback. */
export class Service {
  private child: ChildProcess | undefined

  constructor(
    private readonly command: string[],
    private readonly isUp: () => Promise<boolean>,
    private readonly options: SpawnOptions = {},
  ) {}

  async start() {
    const [name = '', ...words] = this.command
    const child = spawn(name, words, { stdio: 'ignore', ...this.options })
    this.child = child
    while (!(await this.isUp())) {
      if (child.exitCode !== null) throw new Error(`${name} ended with status ${child.exitCode}.`)
      await delay(POLL_MS)
    }
    return this
  }

  signal(signal: NodeJS.Signals) {
    this.child?.kill(signal)
  }

  async stop(signal: NodeJS.Signals = 'SIGKILL') {
    const { child } = this
    this.child = undefined
    if (child?.kill(signal)) await once(child, 'exit')
  }
}

export async function startRedis() {
  const port = await freePort()
  const command = [
    program('valkey-server', 'redis-server'),
    '--port',
    `${port}`,
    '--bind',
    '127.0.0.1',
    '--save',
    '',
  ]
  const service = await new Service(command, () => accepts(port)).start()
  return Object.assign(service, { url: `redis://127.0.0.1:${port}` })
}

export async function query(url: string, sql: string) {
  const client = new pg.Client(url).on('error', () => undefined)
  await client.connect()
  return (await client.query(sql).finally(() => client.end())).rows
}

/** Runs `sql` in a transaction that stays open until the returned function is called. */
export async function holdTransaction(url: string, sql: string) {
  const client = new pg.Client(url).on('error', () => undefined)
  await client.connect()
  await client.query(`begin; ${sql}`)
  return () => client.end()
}

/** A new folder, and the user to run as in it. PostgreSQL and PgBouncer refuse to run as root. */
function unprivileged() {
  const folder = tempFolder()
  const nobody = (flag: string) => Number(execFileSync('id', [flag, 'nobody']).toString())
  const user = process.getuid?.() === 0 ? { uid: nobody('-u'), gid: nobody('-g') } : {}
  if (user.uid) chownSync(folder, user.uid, user.gid)
  return { ...user, cwd: folder }
}

/** PgBouncer in transaction mode, in front of the database at `url`. */
export async function startPgBouncer(url: string) {
  const [options, port, target] = [unprivileged(), await freePort(), new URL(url)]
  const settings = `[databases]
* = host=127.0.0.1 port=${target.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = transaction
server_round_robin = 1
`
  writeFileSync(join(options.cwd, 'pgbouncer.ini'), settings)
  writeFileSync(join(options.cwd, 'users'), '"tenk" ""\n')
  const command = [program('pgbouncer'), 'pgbouncer.ini']
  const service = await new Service(command, () => accepts(port), options).start()
  return {
    url: url.replace(`:${target.port}/`, `:${port}/`),
    async remove() {
      await service.stop()
      rmSync(options.cwd, { recursive: true, force: true })
    },
  }
}

/** It trusts the user `tenk`, and asks a user named `guarded` for a password. */
export async function startPostgres() {
  const [options, port] = [unprivileged(), await freePort()]
  const folder = options.cwd
  const init = ['-D', 'db', '-U', 'tenk', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync']
  execFileSync(program('initdb'), init, options)
  const access = join(folder, 'db/pg_hba.conf')
  writeFileSync(access, `host all guarded all scram-sha-256\n${readFileSync(access, 'utf8')}`)

  const urlOf = (database: string) => `postgres://tenk@127.0.0.1:${port}/${database}`
  const command = [program('postgres'), '-D', 'db', '-p', `${port}`, '-h', '127.0.0.1', '-k', '']
  const isUp = () =>
    query(urlOf('postgres'), 'select 1').then(
      () => true,
      () => false,
    )
  const service = await new Service(command, isUp, options).start()
  let databases = 0
  return Object.assign(service, {
    async newDatabase() {
      const name = `tenk${++databases}`
      await query(urlOf('postgres'), `create database ${name}`)
      return urlOf(name)
    },
    /** Gives the path of its self-signed certificate, which is for localhost. */
    async turnOnTls() {
      const request =
        'req -x509 -nodes -subj /CN=localhost -keyout db/server.key -out db/server.crt'
      execFileSync(program('openssl'), request.split(' '), { ...options, stdio: 'ignore' })
      await query(urlOf('postgres'), 'alter system set ssl = on')
      await service.stop('SIGINT')
      await service.start()
      return join(folder, 'db/server.crt')
    },
    async remove() {
      await service.stop('SIGQUIT')
      rmSync(folder, { recursive: true, force: true })
    },
  })
}
