import { expect, onTestFinished, test } from 'vitest'
import { useBacking } from '../support/backing.ts'
import { FAULTS } from '../support/cluster-faults.ts'
import { ServerProcess } from '../support/process.ts'
import { relayTo } from '../support/relay.ts'
import { startTraffic } from '../support/traffic.ts'

const backing = useBacking()

test.for(Object.entries(FAULTS))(
  'when %s, no move or result is lost or doubled',
  async ([name, fault], { annotate }) => {
    const env = await backing.env()
    const servers = await Promise.all([1, 2, 3].map(() => ServerProcess.start(env)))
    onTestFinished(async () => void (await Promise.all(servers.map((server) => server.stop()))))
    // Each address prefers one server and falls back on the next, as a load balancer would.
    const ports = servers.map(({ port }) => port)
    const relays = await Promise.all(
      ports.map((_, n) => relayTo(...ports.slice(n), ...ports.slice(0, n))),
    )
    const traffic = await startTraffic(
      relays.map(({ url }) => url),
      6,
    )
    await traffic.moves(100)

    await fault({ ...backing, servers, moves: traffic.moves })
    const ended = performance.now()
    await traffic.everyoneCurrent()
    await annotate(
      `Every player was current ${Math.round(performance.now() - ended)} ms after the fault.`,
    )

    await traffic.moves(100)
    await traffic.finish(relays[0].url)
    expect(servers.map(({ isRunning }) => isRunning)).toEqual([
      !name.includes('killed'),
      true,
      true,
    ])
  },
)
