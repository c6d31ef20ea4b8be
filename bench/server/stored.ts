import type { GameRecord } from '@tenk/rules'
import { copyReleasedData } from '../../apps/server/test/support/released-data.ts'
import { alternate } from './load.ts'
import { figure, row } from './report.ts'
import { scratchFolder, Subject } from './subject.ts'
import { Table } from './table.ts'

const RELEASED_GAMES = 100_000
const READS_PER_BLOCK = 100
const READS_OF_RELEASE = 20

export async function migration(): Promise<void> {
  const DATA_DIR = scratchFolder()
  copyReleasedData(DATA_DIR, RELEASED_GAMES)
  const began = performance.now()
  const subject = await Subject.tenk({ DATA_DIR })
  const seconds = (performance.now() - began) / 1000
  const { cpuMicros, peakBytes } = await subject.memory()
  row(
    `Migrating ${figure(RELEASED_GAMES)} games of the first release, each in a room of its own`,
    `${figure(seconds)} s (${figure(cpuMicros / 1e6)} s of CPU), at most ${figure(peakBytes / 1e6)} MB resident`,
  )
  await subject.stop()
}

/** Plays a game of so many moves, in which nobody ever banks. Gives the address of its record. */
async function recordOf(subject: Subject, moves: number): Promise<string> {
  const table = await Table.open([subject], { rules: { preset: 'tenk' } })
  for (let made = 1; made < moves; made++) await table.move(Infinity)
  const gameId = table.game?.id ?? ''
  await table.send(0, { type: 'end', gameId })
  table.close()
  const url = `${subject.url}api/games/${gameId}`
  const record = (await (await fetch(url)).json()) as GameRecord
  if (!record.over || record.moves.length !== moves)
    throw new Error(`${url} is not a finished game of ${moves} moves.`)
  return url
}

async function msPerRead(subject: Subject, url: string, reads: number): Promise<number> {
  const before = await subject.mainMicros()
  for (let n = 0; n < reads; n++) {
    const response = await fetch(url)
    if (!response.ok) throw new Error(`${url} was refused: ${await response.text()}`)
    await response.arrayBuffer()
  }
  return ((await subject.mainMicros()) - before) / reads / 1000
}

export async function records(): Promise<void> {
  const subject = await Subject.tenk()
  const urls: [string, string] = [await recordOf(subject, 3000), await recordOf(subject, 300)]
  const figures = await alternate(7, urls, async (url) => ({
    ms: await msPerRead(subject, url, READS_PER_BLOCK),
  }))
  await subject.stop()
  const released = await Subject.released()
  const releasedMs = await msPerRead(released, await recordOf(released, 3000), READS_OF_RELEASE)
  await released.stop()

  const { a, b, ratio } = figures('ms')
  row(
    'Main-thread CPU to serve a finished record of 3,000 moves again, against one of 300',
    `${ratio.toFixed(2)} × (${figure(a)} against ${figure(b)} ms); the release takes ${figure(releasedMs)} ms`,
    '≤ 2 ×, or 2 ms',
    ratio <= 2 || a <= 2,
  )
}
