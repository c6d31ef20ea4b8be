import { test } from 'vitest'
import { useBacking } from '../support/backing.ts'
import { historySuite } from '../support/history-suite.ts'
import { playThreeRounds } from '../support/nights.ts'
import { appFor } from '../support/table.ts'

const backing = useBacking()

async function twoServers() {
  const env = await backing.env()
  return [await appFor({ env }), await appFor({ env })]
}

historySuite(async () => (await twoServers()).map(({ url }) => url))

test('three rounds for 16 on two servers, of which one restarts', async () => {
  const apps = await twoServers()
  const urls = apps.map(({ url }) => url)
  await playThreeRounds(urls, () => apps[1].restart())
})
