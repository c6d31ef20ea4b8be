import { appendFileSync, cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { audit, fetchRecord } from '@tenk/client'
import { DIST, tempFolder } from '../apps/server/test/support/app.ts'
import { ServerProcess } from '../apps/server/test/support/process.ts'
import { test } from './support/network.ts'
import { byPointer, expectDice, plainMove, playOut } from './support/play.ts'
import {
  addressOf,
  direct,
  expect,
  loadedDice,
  newTable,
  seededDice,
  TestClock,
} from './support/test.ts'

test.use({ fetchesAhead: true })

test('a server killed mid-turn comes back, and the open pages carry on', async ({
  device,
  guest,
}) => {
  const server = await ServerProcess.start()
  try {
    // Real dice, under rules by which no throw can end the game before the kill.
    const link = await newTable(addressOf(server.port), { preset: 'tenk', target: 1500 })
    const people = { Ana: await device(), Jonas: await device() }
    const phones = Object.values(people)
    for (const [name, phone] of Object.entries(people)) await phone.join(link, name)
    await people.Ana.start()
    const watcher = await guest(link)
    let { game } = await watcher.until((state) => state.game)
    while (game?.dice.length === 0) {
      const { step, turn } = game
      await phones[turn]?.press(/^Roll/)
      game = (await watcher.until((state) => state.game?.step !== step)).game
    }
    if (!game) throw new Error('There is no game.')

    for (const { page } of phones) await page.evaluate('window.unreloaded = true')
    await server.kill('SIGKILL')
    for (const { page } of phones) await expect(page.getByText('Reconnecting…')).toBeVisible()
    await server.restart()
    for (const phone of phones) {
      await expect(phone.page.getByText('Reconnecting…')).toBeHidden()
      await expectDice(phone, game)
    }
    await playOut(watcher, people)
    for (const { page } of phones) {
      await expect(page.getByText(/throws? checked|Dice checked/)).toBeVisible()
      expect(await page.evaluate('window.unreloaded')).toBe(true)
    }
  } finally {
    await server.stop()
  }
})

test('a commitment that a restart replaces between games raises no alarm', async ({
  serve,
  guest,
}) => {
  const app = await serve()
  const ana = await guest(await newTable(app.url), 'Ana')
  for (let games = 0; games < 2; games++) {
    const announced = ana.state.room?.nextCommitment
    await app.restart()
    await ana.until(({ room }) => room?.nextCommitment !== announced)
    await ana.send({ type: 'start' })
    const { game } = await ana.until((state) => state.game?.over === false)
    if (!game) throw new Error('There is no game.')
    await ana.send({ type: 'roll', step: game.step, hold: [] })
    await ana.send({ type: 'end', gameId: game.id })
    const record = await fetchRecord(direct(app.url), game.id)
    const checked = record.ok && audit(record.value, ana.notebook.read())
    expect(checked).toMatchObject({ faults: [], committedEarly: true, stirred: true })
  }
})

test('a reload mid-turn returns to the same seat and the same dice', async ({ duel }) => {
  const { ana } = await duel({
    dice: loadedDice([
      [1, 2, 2, 4, 6],
      [5, 3, 3, 4],
    ]),
  })
  await ana.press(ana.roll)
  await ana.hold(1)
  await ana.press(ana.roll)
  await expect(ana.waiting).toHaveCount(1)
  await ana.page.reload()
  await expect(ana.die(1)).toHaveAccessibleName('Die 1: 1, kept')
  await ana.hold(2)
  await expect(ana.figures).toHaveText(['150'])
})

test('offline, dice answer at once, and a move that comes too late raises no alarm', async ({
  serve,
  line,
  device,
  guest,
}) => {
  const clock = new TestClock()
  const app = await serve({ clock, dice: loadedDice([[1, 1, 1, 2, 3]]) })
  const way = await line(app.port)
  const ana = await device()
  const link = await ana.startTable(way.url, 'Ana')
  const jonas = await guest(link.replace(way.url, app.url), 'Jonas')
  await ana.start()
  await ana.press(ana.roll)
  await expect(ana.die(1)).toHaveAccessibleName('Die 1: 1')

  way.cut()
  await ana.keys('1')
  await expect(ana.figures).toHaveText(['100'])
  await ana.press(ana.roll)
  const { room } = await jonas.until((state) => !state.room?.seats[0]?.present)
  clock.advance(60_000)
  await jonas.send({ type: 'standIn', seat: room?.seats[0]?.id ?? NaN })
  await jonas.until((state) => state.game?.turn === 1)

  way.mend()
  await ana.press('Take the seat back')
  await expect(ana.rows('Scores').first()).toHaveText(/Ana\s*you\s*1,000/)
  await expect(ana.said.last()).toContainText('Ana banked 1,000.')
  expect(jonas.state.game).toMatchObject({ turn: 1, dice: [] })
})

test('a phone that slept catches up on waking, with no ping to tell it', async ({
  serve,
  line,
  device,
  guest,
}) => {
  const app = await serve({ dice: loadedDice([[1, 1, 1, 2, 3]]) })
  const way = await line(app.port)
  const link = await newTable(app.url)
  const jonas = await guest(link, 'Jonas')
  const ana = await device()
  await ana.join(link.replace(app.url, way.url), 'Ana')
  await jonas.send({ type: 'start' })
  await expect(ana.heading('Jonas’s turn')).toBeVisible()

  way.doze()
  const { game } = await jonas.until((state) => !state.room?.seats[1]?.present)
  await jonas.send({ type: 'roll', step: game?.step ?? 0, hold: [] })
  await expect(ana.die(1)).toHaveAccessibleName(/not thrown yet/)
  await ana.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(ana.die(1)).toHaveAccessibleName('Die 1: 1')
  await jonas.until((state) => state.room?.seats[1]?.present)
})

test('it plays under a sub-path, through a proxy that passes no WebSocket', async ({
  serve,
  plainProxy,
  device,
  guest,
}) => {
  const app = await serve({ dice: seededDice('proxy') })
  const root = await plainProxy(app.port)
  const ana = await device()
  await ana.page.addInitScript(() => localStorage.setItem('tenk.rules', '{"target":1000}'))
  const link = await ana.startTable(root, 'Ana')
  expect(link).toContain('/dice/r/')
  await ana.page.reload()
  await expect(ana.page.getByText(link)).toBeVisible()
  await ana.start()
  await playOut(await guest(link.replace(root, app.url)), { Ana: ana })
  await ana.press(ana.page.getByRole('link', { name: 'Review the game' }))
  await expect(ana.page).toHaveURL(/\/dice\/g\//)
  await ana.page.reload()
  await expect(ana.page.getByText(/checked in this browser/)).toBeVisible()
})

test('a page from an older build reloads between turns, and only once', async ({ duel, guest }) => {
  const dist = tempFolder()
  cpSync(DIST, dist, { recursive: true })
  try {
    const { app, link, ana, jonas } = await duel({ dist, dice: loadedDice([[1, 1, 1, 2, 3]]) })
    // A cache goes on giving Jonas the old page.
    await jonas.page.addInitScript(
      (old) =>
        document.addEventListener('readystatechange', () =>
          document.querySelector('meta[name=build]')?.setAttribute('content', old ?? ''),
        ),
      await jonas.page.locator('meta[name=build]').getAttribute('content'),
    )
    const loads = [ana, jonas].map(({ page }) => {
      const counter = { count: 0 }
      page.on('load', () => counter.count++)
      return counter
    })
    await ana.press(ana.roll)
    await expect(jonas.die(1)).toHaveAccessibleName('Die 1: 1')
    await app.restart(() => appendFileSync(join(dist, 'web/index.html'), '<!-- newer -->'))
    const watcher = await guest(link)
    const { room, game } = await watcher.until((state) =>
      state.room?.seats.every((it) => it.present),
    )
    if (!room || !game) throw new Error('There is no game.')
    expect(loads).toEqual([{ count: 0 }, { count: 0 }])

    await byPointer(ana, plainMove(room.rules, game))
    await expect.poll(() => loads).toEqual([{ count: 1 }, { count: 1 }])
    await jonas.press(jonas.roll)
    await expect(ana.said.last()).toContainText('Jonas throws')
    expect(loads).toEqual([{ count: 1 }, { count: 1 }])
  } finally {
    rmSync(dist, { recursive: true })
  }
})
