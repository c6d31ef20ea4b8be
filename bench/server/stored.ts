import { copyReleasedData } from '../../apps/server/test/support/released-data.ts'
import { alternate } from './load.ts'
import { figure, ratioRow, row } from './report.ts'
import { scratchFolder, Subject } from './subject.ts'
import { Table } from './table.ts'

const RELEASED_GAMES = 100_000
const READS_PER_BLOCK = 100

export async function migration(): Promise<void> {
  const DATA_DIR = scratchFolder()
  copyReleasedData(DATA_DIR, RELEASED_GAMES)
  const began = performance.now()
  const subject = await Subject.tenk({ DATA_DIR })
  const seconds = (performance.now() - began) / 1000
  const { peakBytes } = await subject.memory()
  row(
    `Migrating ${figure(RELEASED_GAMES)} games of the first release, each in a room of its own`,
    `${figure(seconds)} s, at most ${figure(peakBytes / 1e6)} MB resident`,
  )
  await subject.stop()
}

/** Gives the id of a finished game of so many moves, in which nobody ever banked. */
async function gameOf(subject: Subject, moves: number): Promise<string> {
  const table = await Table.open([subject], { rules: { preset: 'tenk' } })
  for (let made = 1; made < moves; made++) await table.move(Infinity)
  const gameId = table.game?.id ?? ''
  await table.send(0, { type: 'end', gameId })
  table.close()
  return gameId
}

export async function records(): Promise<void> {
  const subject = await Subject.tenk()
  const ids: [string, string] = [await gameOf(subject, 3000), await gameOf(subject, 300)]
  const figures = await alternate(7, ids, async (id) => {
    const read = async () => (await fetch(`${subject.url}api/games/${id}`)).arrayBuffer()
    await read()
    const before = await subject.mainMicros()
    for (let n = 0; n < READS_PER_BLOCK; n++) await read()
    return { ms: ((await subject.mainMicros()) - before) / READS_PER_BLOCK / 1000 }
  })
  const what = 'Main-thread CPU to serve a record of 3,000 moves again, against one of 300'
  ratioRow(what, figures('ms'), 'ms', 2)
  await subject.stop()
}
