// How smoothly a slow phone draws throws of six dice.
import { readFileSync } from 'node:fs'
import { createRoom } from '@tenk/client'
import { figure, row } from '../server/report.ts'
import { Subject } from '../server/subject.ts'
import { launch, Phone } from './phone.ts'

const THROWS = 20
const TARGET = { ms: 20, share: 0.95 }

export async function frames(): Promise<void> {
  const [subject, browser] = await Promise.all([Subject.tenk(), launch()])
  const made = await createRoom(subject.url, { rules: 'farkle' })
  if (!made.ok) throw new Error(made.message)
  const phone = await Phone.near(subject.url, browser, 'en')
  const visit = await phone.open(`r/${made.value.code}`)
  await visit.press('Join')
  await visit.press('Start the game')
  await visit.whenShown('Roll')

  await visit.page.evaluate(readFileSync(new URL('frames-in-page.js', import.meta.url), 'utf8'))
  const lengths = await visit.page.evaluate<number[]>(`framesOfThrows(${THROWS})`)
  const share = lengths.filter((ms) => ms < TARGET.ms).length / lengths.length
  row(
    `Slow phone: frames under ${TARGET.ms} ms, in ${THROWS} throws from the tap until after they land`,
    `${figure(share * 100)}% of ${figure(lengths.length)}; the longest ${figure(Math.max(...lengths))} ms`,
    `≥ ${TARGET.share * 100}%`,
    share >= TARGET.share,
  )
  await phone.close()
  await Promise.all([browser.close(), subject.stop()])
}
