import { expect, onTestFinished, test } from 'vitest'
import { ServerProcess } from '../support/process.ts'
import { relayTo } from '../support/relay.ts'
import { startTraffic } from '../support/traffic.ts'

/** The long form: FAULT_KILLS=500 FAULT_SEED=2 npx vitest run faults.test */
const KILLS = Number(process.env.FAULT_KILLS ?? 20)
const SEED = Number(process.env.FAULT_SEED ?? 1)

async function serverFor() {
  const server = await ServerProcess.start()
  onTestFinished(() => server.stop())
  return server
}

test(
  `no move or result is lost, doubled or changed through ${KILLS} kills and lost answers`,
  { timeout: 60_000 + KILLS * 15_000 },
  async () => {
    let draw = SEED
    const below = (limit: number) => (draw = (draw * 48271) % 2147483647) % limit
    const server = await serverFor()
    const relay = await relayTo(server.port)
    const traffic = await startTraffic([relay.url], 12)

    for (let kill = 0; kill < KILLS; kill++) {
      await traffic.moves(10 + below(60))
      relay.loseAnswers(() => below(3) === 0)
      await traffic.moves(1 + below(30))
      await server.restart()
    }
    await traffic.finish(server.url)
    expect(server.output).not.toMatch(/"level":[56]0/)
  },
)
