import { expect, test } from 'vitest'
import { HOUR_MS } from '../../src/lib/clock.ts'
import { alertRig } from '../support/alert-rig.ts'
import { subscribe } from '../support/alerts.ts'
import { clubOf } from '../support/clubs.ts'
import { realDiceNightSuite } from '../support/real-dice-night-suite.ts'

realDiceNightSuite(() => Promise.resolve({}))

test('an announced night has a calendar file and one reminder, for the time to which it was moved', async () => {
  const { app, service, clock, pass } = await alertRig()
  const { club, people, path } = await clubOf(app.url, ['Mum', 'Tom'], { name: 'Dice; Us, too' })
  const [mum, tom] = people
  const toms = await subscribe(service, tom)
  const inHours = (hours) => ({ startsAt: new Date(clock.now() + hours * HOUR_MS).toISOString() })
  const calendar = async () => (await tom.fetch('GET', `${path}/next-night.ics`)).text()
  expect(await tom.attempt('PUT', `${path}/next-night`, inHours(4))).toBe('403 not_organiser')
  expect(await mum.attempt('PUT', `${path}/next-night`, inHours(-1))).toBe('400 bad_request')
  await mum.must('PUT', `${path}/next-night`, inHours(4))
  const [uid] = /UID:.*/.exec(await calendar())

  const moved = inHours(5)
  await mum.must('PUT', `${path}/next-night`, moved)
  expect((await tom.see(club)).nextNight).toBe(moved.startsAt)
  const start = `DTSTART:${moved.startsAt.replace(/[-:]|\.\d+/g, '')}`
  expect((await calendar()).split('\r\n')).toEqual(
    expect.arrayContaining([
      uid,
      start,
      'SEQUENCE:1',
      'SUMMARY:🎲 Dice\\; Us\\, too',
      'TRIGGER:-PT3H',
    ]),
  )
  await pass(HOUR_MS)
  expect(toms.accepted).toEqual([])
  for (let hour = 0; hour < 2; hour++) await pass(HOUR_MS)
  expect(toms.accepted).toMatchObject([
    { body: 'Club night begins in about 3 h', path: `night/${club.code}` },
  ])

  await mum.must('POST', `${path}/night`, { rounds: 1, tableSize: 4 })
  expect(await tom.attempt('GET', `${path}/next-night.ics`)).toBe('404 not_found')
})
