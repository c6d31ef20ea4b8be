import { copyReleasedData } from '../../apps/server/test/support/released-data.ts'
import { figure, row } from './report.ts'
import { scratchFolder, Subject } from './subject.ts'

const RELEASED_GAMES = 100_000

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
