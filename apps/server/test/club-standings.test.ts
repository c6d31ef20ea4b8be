import { expect, test } from 'vitest'
import { countFigures } from '../src/features/clubs/counting.ts'
import { openSqlite, sqlitePath } from '../src/store/sqlite.ts'
import { standingsSuite } from './support/club-suite.ts'
import { clubOf } from './support/clubs.ts'
import { appFor } from './support/table.ts'

standingsSuite(() => Promise.resolve({}))

test('figures that are saved again, as after a crash, count once', async () => {
  const app = await appFor()
  const { club, people } = await clubOf(app.url, ['Ana', 'Bo'])
  const [ana] = people
  await Promise.all([ana.enter(club, people), ana.enter(club, people)])
  const [perfect, poor] = (await ana.see(club)).games.map(({ id }, at) =>
    countFigures(id, [{ turns: 5, best_turn: 500, choices: 10, best_choices: at === 0 ? 10 : 0 }]),
  )
  await app.restart(async () => {
    const db = await openSqlite(sqlitePath(app.dataDir))
    for (const effect of [perfect, poor, perfect]) await db.transaction().execute(effect)
    await db.destroy()
  })
  expect((await ana.see(club)).standings[0]).toMatchObject({ games: 2, wins: 2, accuracy: 0.5 })
})
