import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { DIST, tempFolder, TEST_ENV } from './app.ts'
import { removeFolder } from './folders.ts'

export const MAIN = join(DIST, 'main.js')

/** Below the range that the system hands out, so that nothing takes it during a restart. */
export async function freePort(): Promise<number> {
  for (;;) {
    const server = createServer().listen(12_000 + Math.floor(Math.random() * 20_000), '127.0.0.1')
    if (!(await once(server, 'listening').catch(() => null))) continue
    const { port } = server.address() as AddressInfo
    await once(server.close(), 'close')
    return port
  }
}

/** The built server as a child process, on loopback. */
export class ServerProcess {
  /** All that it has printed. */
  output = ''
  private child: ChildProcess | undefined

  private constructor(
    readonly env: Record<string, string> & { PORT: string; DATA_DIR: string },
    private readonly command: string[],
    private readonly ownsData: boolean,
  ) {}

  static async start(env: Record<string, string> = {}, command = [process.execPath, MAIN]) {
    const PORT = env.PORT ?? String(await freePort())
    const DATA_DIR = env.DATA_DIR ?? tempFolder()
    const server = new ServerProcess(
      { ...TEST_ENV, ...env, PORT, DATA_DIR },
      command,
      !env.DATA_DIR,
    )
    await server.restart()
    return server
  }

  get port() {
    return Number(this.env.PORT)
  }

  get url() {
    return `http://127.0.0.1:${this.port}/`
  }

  get pid() {
    return this.child?.pid
  }

  get isRunning() {
    return this.child?.exitCode === null && this.child.signalCode === null
  }

  /** Resolves with the exit code once it has ended. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    const { child } = this
    if (!child || !this.isRunning) return child?.exitCode ?? null
    child.kill(signal)
    await once(child, 'exit')
    return child.exitCode
  }

  /** Starts it on the same port and data, killing it first if it runs. */
  async restart() {
    await this.kill()
    const [program = '', ...words] = this.command
    const child = spawn(program, words, { env: { PATH: process.env.PATH, ...this.env } })
    this.child = child
    const from = this.output.length
    await new Promise<void>((resolve, reject) => {
      const read = (chunk: Buffer) => {
        this.output += chunk.toString()
        if (this.output.includes('is ready.', from)) resolve()
      }
      child.stdout.on('data', read)
      child.stderr.on('data', read)
      child.once('error', reject).once('close', () => reject(new Error(this.output.slice(from))))
    })
  }

  async stop() {
    await this.kill()
    if (this.ownsData) removeFolder(this.env.DATA_DIR)
  }
}
