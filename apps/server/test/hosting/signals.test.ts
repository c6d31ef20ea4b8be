// Windows has no SIGTERM, so this is not among the tests that need only Node.
import { expect, onTestFinished, test } from 'vitest'
import { ServerProcess } from '../support/process.ts'
import { startTraffic } from '../support/traffic.ts'

test('on SIGTERM the server drains and exits cleanly, and players return by themselves', async () => {
  const server = await ServerProcess.start()
  onTestFinished(() => server.stop())
  const traffic = await startTraffic([server.url], 4)
  await traffic.moves(50)
  expect(await server.kill('SIGTERM')).toBe(0)
  expect(server.output).toContain('"msg":"Stopped"')
  await server.restart()
  await traffic.everyoneCurrent()
  await traffic.finish(server.url)
})
