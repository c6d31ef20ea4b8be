import { execFileSync } from 'node:child_process'
import { expect, onTestFinished, test } from 'vitest'
import { ServerProcess } from '../support/process.ts'
import { program } from '../support/services.ts'
import { newRoom } from '../support/table.ts'
import { startTraffic } from '../support/traffic.ts'
import { wired } from '../support/wire.ts'

test('while the disk takes no more, commands are unavailable; then play resumes with nothing lost', async () => {
  const server = await ServerProcess.start()
  onTestFinished(() => server.stop())
  // The kernel refuses this one process any write beyond so many bytes into a file.
  const limitFiles = (bytes: string) =>
    execFileSync(program('prlimit'), [`--pid=${server.pid}`, `--fsize=${bytes}:`])
  const status = async (path: string) => (await fetch(server.url + path)).status
  const traffic = await startTraffic([server.url], 4)
  const idle = await wired(server.url, await newRoom(server.url))

  for (const round of [1, 2]) {
    await traffic.moves(50)
    limitFiles('0')
    await expect.poll(() => status('readyz')).toBe(503)
    expect(await idle.attempt({ type: 'sit', name: '' })).toBe('unavailable')
    expect(await status('healthz')).toBe(200)
    limitFiles('unlimited')
    expect(await status('readyz')).toBe(200)
    expect(await idle.attempt({ type: 'sit', name: '' })).toBe('ok')
    expect(idle.latest('room').seats).toHaveLength(round)
  }
  await traffic.moves(50)
  await server.restart()
  await traffic.finish(server.url)
})
