import { once } from 'node:events'
import { request } from 'node:http'
import { MAX_FILE_BYTES, MAX_FILE_GAMES } from '@tenk/protocol'
import { expect, onTestFinished, test } from 'vitest'
import { clubOf } from '../support/clubs.ts'
import { manyGames } from '../support/old-games.ts'
import { oldScoresSuite, upload } from '../support/old-scores-suite.ts'
import { MAIN, ServerProcess } from '../support/process.ts'
import { workbookOf } from '../support/workbook.ts'

oldScoresSuite(() => Promise.resolve({}))

async function cappedClub() {
  const server = await ServerProcess.start({}, [process.execPath, '--max-old-space-size=256', MAIN])
  onTestFinished(() => server.stop())
  const { people, ...made } = await clubOf(server.url, ['Ana'])
  return { server, ana: people[0], ...made }
}

test('a file past a limit is refused, and the server lives', async () => {
  const { server, ana, path } = await cappedClub()
  const bomb = workbookOf({ Games: ' '.repeat(50e6) })
  // The same, but its directory says that the sheet is small.
  const liar = Buffer.from(bomb)
  liar.writeUInt32LE(100, liar.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24)
  const farCell = workbookOf({ Games: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })
  for (const [file, status] of [
    [manyGames(MAX_FILE_GAMES + 1), 413],
    [bomb, 413],
    [liar, 400],
    [farCell, 413],
    [','.repeat(MAX_FILE_BYTES), 413],
    [`Date,A,B\n${'1,2\n'.repeat(1e6)}`, 413],
  ] as const) {
    expect(await upload(ana, path, file)).toMatchObject({ status })
  }
  expect(server.isRunning).toBe(true)
})

// The server hangs up with its refusal, which a client that is still sending might never read.
test('a file of too many bytes is refused before it is sent', async () => {
  const { server, ana, path } = await cappedClub()
  const headers = {
    authorization: `Bearer ${ana.token}`,
    'content-type': 'application/octet-stream',
    'content-length': MAX_FILE_BYTES + 1,
  }
  const sending = request(`${server.url}api/${path}/imports/preview`, { method: 'POST', headers })
  sending.flushHeaders()
  const [{ statusCode }] = await once(sending, 'response')
  sending.destroy()
  expect(statusCode).toBe(413)
})

test('the largest import is all there after a kill in the middle of it', async () => {
  const { server, ana, club, path } = await cappedClub()
  const { games } = await upload(ana, path, manyGames(MAX_FILE_GAMES))
  const put = () => ana.must('PUT', `${path}/imports/everything`, { games })
  const cutOff = put().catch(() => 'cut off')
  const played = async () => (await ana.tally(club)).Ana[0]
  await expect.poll(played, { interval: 20, timeout: 60_000 }).toBeGreaterThan(0)
  await server.restart()
  expect(await cutOff).toBe('cut off')
  await expect.poll(played, { timeout: 120_000 }).toBe(MAX_FILE_GAMES)
  expect(await put()).toMatchObject({ added: MAX_FILE_GAMES })
  expect(await ana.tally(club)).toEqual({
    Ana: [20_000, 10_000],
    Gran: [20_000, 10_000],
    Bo: [20_000, 0],
  })
})
