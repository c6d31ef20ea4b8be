// How long a slow phone takes to reach a table, against the release.
import { setTimeout as delay } from 'node:timers/promises'
import type { Browser } from '@playwright/test'
import { createRoom, fetchAdvice } from '@tenk/client'
import { releasedTree } from '../release.ts'
import { alternate } from '../server/load.ts'
import { ratioRow } from '../server/report.ts'
import { Subject } from '../server/subject.ts'
import { launch, Phone, type OpenPage } from './phone.ts'

const ROUNDS = Number(process.env.ROUNDS ?? 3)
/** How long someone looks at a page before a tap. It is not counted, but the page goes on loading. */
const LOOK_MS = 1000
const STAY_MS = 15_000

const MEASURES = {
  linkFirst: ["Slow phone, first visit: from opening a table's link to Join", 1],
  linkGerman: ['The same in German'],
  linkSecond: ['Second visit: from opening that link to Roll'],
  homeFirst: ['First visit: from opening the home page, by "Play the computer", to Roll', 0.7],
  homeSecond: ['The same on a second visit', 0.5],
  hastyFirst: ['A first visit over plain HTTP, with no look at the rivals'],
  hastySecond: ['The same again at once'],
} satisfies Record<string, [what: string, most?: number]>
type Measure = keyof typeof MEASURES

interface Version {
  subject: Subject
  /** What is pressed, from the home page on, to play the computer. */
  way: string[]
  /** It keeps a copy of itself in the browser. */
  keeps?: boolean
}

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

/** The time that is spent waiting, from opening the home page until the dice can be rolled. */
async function againstComputer(visit: OpenPage, way: string[], lookMs = LOOK_MS): Promise<number> {
  let [waited, since] = [0, 0]
  for (const [place, label] of way.entries()) {
    waited += (await visit.whenShown(label)) - since
    await delay(place === 0 ? LOOK_MS : lookMs)
    since = await visit.press(label)
  }
  return waited + (await visit.whenShown('Roll')) - since
}

/** Stays on a page until its service worker has kept the game. */
async function untilKept({ page }: OpenPage): Promise<void> {
  while (!(await page.evaluate('caches.match(document.baseURI).then(Boolean)'))) await delay(500)
}

async function visitAll({ subject, way, keeps }: Version, browser: Browser) {
  async function withPhone<T>(use: (phone: Phone) => Promise<T>, locale = 'en', host?: string) {
    const phone = await Phone.near(subject.url, browser, locale, host)
    return use(phone).finally(() => phone.close())
  }
  const [table, another] = [await newTable(subject), await newTable(subject)]
  const inGerman = async (phone: Phone) => (await phone.open(another)).whenShown('Mitspielen')
  async function twice(phone: Phone) {
    const first = await phone.open('')
    const homeFirst = await againstComputer(first, way)
    // Nobody leaves before a first roll, and meanwhile the page fetches the rest of the game.
    await (keeps ? untilKept(first) : delay(STAY_MS))
    return { homeFirst, homeSecond: await againstComputer(await phone.open(''), way) }
  }
  async function hasty(phone: Phone) {
    const hastyFirst = await againstComputer(await phone.open(''), way, 0)
    return { hastyFirst, hastySecond: await againstComputer(await phone.open(''), way, 0) }
  }
  return {
    ...(await withPhone((phone) => byLink(phone, table))),
    linkGerman: await withPhone(inGerman, 'de'),
    ...(await withPhone(twice, 'en', 'localhost')),
    ...(await withPhone(hasty)),
  } satisfies Record<Measure, number>
}

/** A server that is still solving the bot's rules would take CPU from the browser. */
async function untilSolved({ url }: Subject): Promise<void> {
  for (const rules of ['classic', 'tavern'] as const) {
    for (;;) {
      const advice = await fetchAdvice(url, { rules, scores: [0, 0], hand: 0, dice: [1] })
      if (advice.ok && advice.value) break
      await delay(200)
    }
  }
}

export async function phone(): Promise<void> {
  const tree = releasedTree('1.1')
  const versions: [Version, Version] = [
    { subject: await Subject.tenk(), way: ['Play the computer', 'Play Squirrel'], keeps: true },
    { subject: await Subject.released({}, tree), way: ['Play the computer'] },
  ]
  await Promise.all(versions.map(({ subject }) => untilSolved(subject)))
  const browser = await launch()
  const figures = await alternate(ROUNDS, versions, (version) => visitAll(version, browser))
  for (const [measure, [what, most]] of Object.entries<[string, number?]>(MEASURES))
    ratioRow(what, figures(measure as Measure), 'ms', most)
  await Promise.all([browser.close(), ...versions.map(({ subject }) => subject.stop())])
}
