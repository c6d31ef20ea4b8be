import { fetchRecord } from '@tenk/client'
import { expect, onTestFinished, test } from 'vitest'
import { count, times } from '../support/limited.ts'
import { MAIN, ServerProcess } from '../support/process.ts'
import { reachInto } from '../support/sqlite.ts'
import { begin, gameOf, move, must, newRoom } from '../support/table.ts'
import { wire } from '../support/wire.ts'

async function cappedServer() {
  const server = await ServerProcess.start({}, [process.execPath, '--max-old-space-size=256', MAIN])
  onTestFinished(() => server.stop())
  return server
}

test('760 rooms of the longest chat stay within 256 MB, and a game goes on', async () => {
  const server = await cappedServer()
  const { devices } = await begin(server.url, ['Ada', 'Bo', 'Cy'])
  const answers = []
  for (let rooms = 0; rooms < 760; rooms += 95) {
    await times(95, async () => {
      const { admitted, attempt, socket } = wire(server.url, { room: await newRoom(server.url) })
      socket.offAny()
      if ((await admitted) !== 'ok') return answers.push(await admitted)
      answers.push(await attempt({ type: 'chat', text: '👨‍👩‍👧‍👦'.repeat(280) }))
      for (let said = 0; said < 50 && answers.at(-1) !== 'rate_limited'; said++) {
        answers.push(await attempt({ type: 'chat', text: '👍🏽'.repeat(280) }))
      }
    })
  }
  expect(new Set(answers)).toEqual(new Set(['invalid_text', 'ok', 'rate_limited']))
  expect(count(answers, 'ok')).toBeGreaterThan(15_000)
  expect(await move(devices[0], 'roll')).toBe('ok')
  expect(server.isRunning).toBe(true)
})

test('a stored game of 300,000 moves still opens within 256 MB, for several readers at once', async () => {
  const server = await cappedServer()
  const { devices } = await begin(server.url, ['Ada', 'Bo', 'Cy'], 'tenk')
  const { id } = gameOf(devices[0])
  await move(devices[0], 'roll')
  await must(devices[0], { type: 'end', gameId: id })
  await server.kill('SIGTERM')

  // Repeats the throw between the game's first and last entries, as a game without a limit grew.
  reachInto(server.env.DATA_DIR).exec(`
    update log set seq = seq + 400000 where seq = (select last_seq from games);
    update games set last_seq = last_seq + 400000;
    with recursive more(seq) as (select 1001 union all select seq + 1 from more where seq < 301000)
    insert into log select room, more.seq, at, game, format, body
      from more, (select * from log where body like '%"type":"roll"%')`)
  await server.restart()
  const lengths = await times(
    8,
    async () => (await (await fetch(`${server.url}api/games/${id}`)).arrayBuffer()).byteLength,
  )
  expect(new Set(lengths).size).toBe(1)
  expect((await fetchRecord(server.url, id)).value.moves).toHaveLength(300_002)
  expect((await fetch(`${server.url}g/${id}`)).status).toBe(200)
  expect(server.isRunning).toBe(true)
})
