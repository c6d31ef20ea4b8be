import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { sqlitePath } from '../../src/store/sqlite.ts'
import { TestClock } from '../support/app.ts'
import { Caller } from '../support/clubs.ts'
import { tenk } from '../support/command.ts'
import { FORMAT_2, readFormat2 } from '../support/format-2-suite.ts'
import { tablesWith } from '../support/players.ts'
import { appFor, folderFor, newRoom } from '../support/table.ts'

const { tokens, club, recovery } = readFormat2('known.json')
const BACKUP = sqlitePath(FORMAT_2)
const asideIn = (folder: string) =>
  readdirSync(folder).filter((name) => name.startsWith('before-restore'))

function withOldData() {
  const env = { DATA_DIR: folderFor() }
  copyFileSync(BACKUP, sqlitePath(env.DATA_DIR))
  return env
}

test('a restore keeps the present data aside, and erases and unlinks again', async () => {
  const [env, clock] = [withOldData(), new TestClock()]
  const app = await appFor({ env, clock })
  const as = (who: string) => new Caller(app.url, who, tokens[who])
  const [{ id }] = (await as('anaLaptop').must('GET', 'me/devices')).devices
  await as('ana').must('DELETE', `me/devices/${id}`)
  await as('danaLaptop').must('DELETE', 'me')
  await as('ben').must('DELETE', 'me/recovery')
  const later = await newRoom(app.url)
  expect(await tenk(['restore', BACKUP], env)).toMatchObject({
    status: 1,
    err: expect.stringContaining('A running server is using'),
  })

  await app.restart(async () => {
    expect(await tenk(['restore', '-'], env, { input: readFileSync(BACKUP) })).toEqual({
      status: 0,
      out: expect.stringContaining('players erased 1, devices unlinked 1'),
      err: '',
    })
  })
  expect(await as('ana').attempt('GET', `rooms/${later}`)).toBe('404 room_not_found')
  expect(await as('ana').see(club)).toMatchObject({ organiser: true })
  for (const who of ['anaLaptop', 'dana', 'danaLaptop'])
    expect(await as(who).attempt('GET', `clubs/${club.code}`), who).toMatch(/^403/)
  const claim = new Caller(app.url, '').attempt('POST', 'me/recovery/claim', { secret: recovery })
  expect(await claim).toContain('invalid_key')
  await expect.poll(() => (clock.advance(1000), tablesWith(env.DATA_DIR, 'Dana'))).toEqual([])
  await expect.poll(async () => (await as('ana').see(club)).invite).not.toBe(club.invite)

  // What was set aside can be restored in its turn.
  const aside = sqlitePath(join(env.DATA_DIR, asideIn(env.DATA_DIR)[0]))
  await app.restart(async () => expect((await tenk(['restore', aside], env)).status).toBe(0))
  expect(await as('ana').attempt('GET', `rooms/${later}`)).toBe('200')
})

test('what is no whole backup is refused, and nothing changes', async () => {
  const [env, file] = [withOldData(), join(folderFor(), 'backup')]
  for (const content of ['', 'Some text', readFileSync(BACKUP).subarray(0, 400_000)]) {
    writeFileSync(file, content)
    expect(await tenk(['restore', file], env)).toMatchObject({
      status: 1,
      err: expect.stringMatching(/^\S+ has not been restored: .*\n$/),
    })
  }
  expect(readdirSync(env.DATA_DIR)).toEqual(['tenk.sqlite', 'tenk.sqlite-lock'])
  expect(readFileSync(sqlitePath(env.DATA_DIR)).equals(readFileSync(BACKUP))).toBe(true)
})

test('a backup is restored over older data, damaged data or none, and it says which', async () => {
  const [older, damaged] = [withOldData(), withOldData()]
  writeFileSync(sqlitePath(damaged.DATA_DIR), 'Some text')
  for (const [env, said, kept] of [
    [older, 'players erased 0, devices unlinked 0', 1],
    [damaged, 'may be back', 1],
    [{ DATA_DIR: join(folderFor(), 'new') }, 'may be back', 0],
  ] as const) {
    expect((await tenk(['restore', BACKUP], env)).out).toContain(said)
    expect(asideIn(env.DATA_DIR)).toHaveLength(kept)
    const { url } = await appFor({ env, clock: new TestClock() })
    expect(await new Caller(url, '', tokens.ana).see(club)).toMatchObject({ name: 'The Family' })
  }
})
