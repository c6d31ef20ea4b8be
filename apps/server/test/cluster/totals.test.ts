import { sql } from 'kysely'
import { expect, onTestFinished, test } from 'vitest'
import { ClubStores } from '../../src/features/clubs/store/index.ts'
import { visitDatabase } from '../../src/store/open.ts'
import { useBacking } from '../support/backing.ts'
import { Caller, clubOf } from '../support/clubs.ts'
import { appFor } from '../support/table.ts'
import { checkFigures, personOf, totalsSuite } from '../support/totals-suite.ts'

const backing = useBacking()

totalsSuite(backing.env)

test('a result and a joining of people that wait for each other both go through', async () => {
  const env = await backing.env()
  const apps = [await appFor({ env }), await appFor({ env })]
  const db = await visitDatabase({ DATA_DIR: apps[0].dataDir, ...env })
  onTestFinished(() => db.destroy())
  const { club, people } = await clubOf(
    apps.map(({ url }) => url),
    ['Ana', 'Bo'],
  )
  const [ana, bo] = people
  const cy = new Caller(bo.url, 'Cy', bo.token)
  await cy.join(club)
  await ana.enter(club, [ana, bo, cy])
  await ana.enter(club, [ana, cy])
  const [from, into] = [await personOf(bo, 'Cy'), await personOf(bo, 'Bo')]
  const waiting = async () =>
    (await sql`select 1 from pg_locks where not granted`.execute(db)).rows.length

  // The result locks the club and then Bo's totals. The joining locks them the other way round.
  const asked: Promise<unknown>[] = []
  await new ClubStores(db).change(club.code, async () => {
    asked.push(ana.enter(club, [bo, ana]))
    await expect.poll(waiting).toBe(1)
    asked.push(bo.must('POST', `me/people/${from}/merge`, { into }))
    await expect.poll(waiting).toBe(2)
  })
  await Promise.all(asked)

  expect(await ana.tally(club)).toEqual({ Ana: [3, 2], Bo: [3, 1] })
  expect(await bo.must('GET', 'me/figures')).toMatchObject({ people: [{ games: 3, wins: 1 }] })
  await checkFigures(db, ana)
})
