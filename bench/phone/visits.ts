// How long a slow phone takes to reach a table, against the release.
import { setTimeout as delay } from 'node:timers/promises'
import { chromium, type Browser } from '@playwright/test'
import { createRoom, fetchAdvice } from '@tenk/client'
import { findBrowser, HOST } from '../../e2e/support/browsers.ts'
import { alternate } from '../server/load.ts'
import { ratioRow } from '../server/report.ts'
import { Subject } from '../server/subject.ts'
import { Phone } from './phone.ts'

const ROUNDS = 3
/** How long someone looks at the home page. It is not counted, but the page goes on loading. */
const LOOK_MS = 1000

const MEASURES = {
  linkFirst: "Slow phone, first visit: from opening a table's link to Join",
  linkGerman: 'The same in German',
  linkSecond: 'Second visit: from opening that link to Roll',
  homeFirst: 'First visit: from opening the home page, by "Play the computer", to Roll',
  homeSecond: 'The same on a second visit',
}
type Measure = keyof typeof MEASURES

async function newTable({ url }: Subject): Promise<string> {
  const made = await createRoom(url)
  if (!made.ok) throw new Error(made.message)
  return `r/${made.value.code}`
}

async function byLink(phone: Phone, path: string) {
  const first = await phone.open(path)
  const linkFirst = await first.whenShown('Join')
  await first.press('Join')
  await first.press('Start the game')
  await first.whenShown('Roll')
  return { linkFirst, linkSecond: await (await phone.open(path)).whenShown('Roll') }
}

async function againstComputer(phone: Phone): Promise<number> {
  const visit = await phone.open('')
  const shown = await visit.whenShown('Play the computer')
  await delay(LOOK_MS)
  const pressed = await visit.press('Play the computer')
  return shown + (await visit.whenShown('Roll')) - pressed
}

async function visitAll(subject: Subject, browser: Browser): Promise<Record<Measure, number>> {
  async function withPhone<T>(locale: string, use: (phone: Phone) => Promise<T>): Promise<T> {
    const phone = await Phone.near(subject.url, browser, locale)
    return use(phone).finally(() => phone.close())
  }
  const [table, another] = [await newTable(subject), await newTable(subject)]
  return {
    ...(await withPhone('en', (phone) => byLink(phone, table))),
    linkGerman: await withPhone('de', async (phone) =>
      (await phone.open(another)).whenShown('Mitspielen'),
    ),
    ...(await withPhone('en', async (phone) => ({
      homeFirst: await againstComputer(phone),
      homeSecond: await againstComputer(phone),
    }))),
  }
}

/** A server that is still solving the bot's rules would take CPU from the browser. */
async function untilSolved({ url }: Subject): Promise<void> {
  for (;;) {
    const advice = await fetchAdvice(url, { rules: 'classic', scores: [0, 0], hand: 0, dice: [1] })
    if (advice.ok && advice.value) return
    await delay(200)
  }
}

export async function phone(): Promise<void> {
  const subjects: [Subject, Subject] = [await Subject.tenk(), await Subject.released()]
  await Promise.all(subjects.map(untilSolved))
  const browser = await chromium.launch({
    executablePath: findBrowser('CHROMIUM'),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'],
  })
  const figures = await alternate(ROUNDS, subjects, (subject) => visitAll(subject, browser))
  for (const [measure, what] of Object.entries(MEASURES))
    ratioRow(what, figures(measure as Measure), 'ms')
  await Promise.all([browser.close(), ...subjects.map((subject) => subject.stop())])
}
