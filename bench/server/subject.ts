import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { GameView } from '@tenk/protocol'
import { freePort, MAIN } from '../../apps/server/test/support/process.ts'
import { releasedTree } from '../release.ts'

const FLOOR = join(import.meta.dirname, 'floor.js')

interface Usage {
  cpuMicros: number
  mainMicros: number | null
  /** Heap and buffers that survive a full collection. */
  liveBytes: number
  residentBytes: number
  peakBytes: number
}

/** On the project's own disk, because a system's temporary folder may be in memory. */
const SCRATCH = join(import.meta.dirname, '../node_modules/.scratch')
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }))

export function scratchFolder(): string {
  mkdirSync(SCRATCH, { recursive: true })
  return mkdtempSync(join(SCRATCH, 'data-'))
}

/** A server under test, in a process of its own on loopback. It ends when we do. */
export class Subject {
  private constructor(
    readonly url: string,
    readonly isFloor: boolean,
    private readonly child: ChildProcess,
  ) {}

  static tenk(env: Record<string, string> = {}): Promise<Subject> {
    return Subject.start(MAIN, {
      DATA_DIR: scratchFolder(),
      RATE_LIMITS: 'off',
      BACKUP_DIR: 'off',
      ...env,
    })
  }

  static released(env: Record<string, string> = {}, tree = releasedTree()): Promise<Subject> {
    const main = join(tree, 'apps/server/dist/main.js')
    return Subject.start(main, { DATA_DIR: scratchFolder(), RATE_LIMITS: 'off', ...env })
  }

  static floor(pushes: GameView[], { durable = false } = {}): Promise<Subject> {
    const env = { PUSHES: JSON.stringify(pushes), DATA_DIR: durable ? scratchFolder() : '' }
    return Subject.start(FLOOR, env)
  }

  private static async start(script: string, env: Record<string, string>): Promise<Subject> {
    const port = await freePort()
    const child = fork(script, {
      execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href],
      env: { ...env, HOST: '127.0.0.1', PORT: String(port) },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    })
    await new Promise<void>((resolve, reject) => {
      let said = ''
      child.stderr?.on(
        'data',
        (text: Buffer) => (said += text.toString()).includes('is ready.') && resolve(),
      )
      child.once('close', () => reject(new Error(said)))
    })
    return new Subject(`http://127.0.0.1:${port}/`, script === FLOOR, child)
  }

  async cpuMicros(): Promise<number> {
    return (await this.ask('cpu')).cpuMicros
  }

  async mainMicros(): Promise<number> {
    return (await this.ask('cpu')).mainMicros ?? NaN
  }

  /** Asks a route as the holder of `token`. Any refusal ends the benchmark. */
  async api<T>(path: string, token: string, body?: object): Promise<T> {
    const response = await fetch(`${this.url}api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })
    if (!response.ok) throw new Error(`${path} was refused: ${await response.text()}`)
    return (await response.json()) as T
  }

  memory(): Promise<Usage> {
    return this.ask('memory')
  }

  async stop(): Promise<void> {
    this.child.kill()
    await once(this.child, 'exit')
  }

  private async ask(question: 'cpu' | 'memory'): Promise<Usage> {
    this.child.send(question)
    const [usage] = (await once(this.child, 'message')) as [Usage]
    return usage
  }
}
