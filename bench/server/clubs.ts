import type { CreatedClub } from '@tenk/protocol'
import { alternate, block, dismiss, many, ROOMS, seatAt, untilIdle, type Load } from './load.ts'
import { ratioRow } from './report.ts'
import { Subject } from './subject.ts'
import { nameAt, SEATS, Table, tokenAt } from './table.ts'

const REQUESTS_PER_BLOCK = 100

async function makeClub(subject: Subject, family: string): Promise<string> {
  const made = await subject.api<CreatedClub>('clubs', tokenAt(family, 0), { name: family })
  for (let seat = 0; seat < SEATS; seat++) {
    const member = { name: nameAt(seat), invite: made.invite }
    await subject.api(`clubs/${made.code}/members`, tokenAt(family, seat), member)
  }
  return made.code
}

/** One family that has played so many games in its club, each at a table of its own. */
export async function familyWith(games: number, DATABASE_URL?: string) {
  const subject = await Subject.tenk(DATABASE_URL ? { DATABASE_URL } : {})
  const club = await makeClub(subject, 'family')
  const rules = { preset: 'tenk', target: 1000 } as const
  await many(
    games,
    async () => {
      const table = await Table.open([subject], { rules, club, family: 'family' })
      while (!table.game?.over) await table.move()
      table.close()
    },
    4,
  )
  await untilIdle(subject)
  return { subject, club }
}

export async function lists(): Promise<void> {
  const [large, small] = [await familyWith(400), await familyWith(40)]
  for (const [what, pathOf, most = 1.2] of [
    ['the home page', () => 'me'],
    ['a page of history', () => 'me/games'],
    ["a club's page", (club: string) => `clubs/${club}`],
    ["a person's figures", () => 'me/figures', 1.5],
  ] as const) {
    const figures = await alternate(11, [large, small], async ({ subject, club }) => {
      const before = await subject.cpuMicros()
      for (let n = 0; n < REQUESTS_PER_BLOCK; n++)
        await subject.api(pathOf(club), tokenAt('family', 0))
      return { micros: ((await subject.cpuMicros()) - before) / REQUESTS_PER_BLOCK }
    })
    ratioRow(`CPU for ${what} with 400 games, against 40`, figures('micros'), 'µs', most)
  }
  await Promise.all([large.subject.stop(), small.subject.stop()])
}

export async function slow(): Promise<void> {
  const subject = await Subject.tenk()
  const tables = await many(ROOMS, async (n) => {
    const family = `family-${n}`
    const table = await Table.open([subject], { family, club: await makeClub(subject, family) })
    await table.send(0, { type: 'configure', pace: 'slow', turnHours: 24 })
    return table
  })
  const loads: [Load, Load] = [
    { subjects: [subject], tables },
    await seatAt([await Subject.tenk()]),
  ]
  for (const load of loads) await block(load, 8)
  const figures = await alternate(5, loads, (load) => block(load, 2, 500))
  ratioRow('CPU per move in slow club games, against live ones', figures('cpuMicros'), 'µs')
  await Promise.all(loads.map(dismiss))
}
