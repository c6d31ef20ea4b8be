import { isOwnTurn, newToken, request, type Connection } from '@tenk/client'
import type { Device } from './support/device.ts'
import { plainMove } from './support/play.ts'
import { direct, expect, loadedDice, seededDice, test, TestClock } from './support/test.ts'

const link = ({ page }: Device, name: string | RegExp) => page.getByRole('link', { name })

/** A stranger without a browser. Gives their table's code, or null while they wait. */
async function ask(url: string, token: string) {
  const answer = await request(direct(url), 'POST /api/pairing', { token })
  if (!answer.ok) throw new Error(answer.message)
  return answer.value?.code ?? null
}

const answered = ({ page }: Device, method: string) =>
  page.waitForResponse((it) => it.url().endsWith('api/pairing') && it.request().method() === method)

/** Gives all that a page is sent from now on, but for its own files. */
function listenTo({ page }: Device): () => Promise<string> {
  const heard: Promise<string>[] = []
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(Promise.resolve(String(payload)))),
  )
  page.on('response', (response) => {
    if (/\/(api|socket\.io)\//.test(response.url())) heard.push(response.text().catch(() => ''))
  })
  return async () => (await Promise.all(heard)).join('\n')
}

/** Plays a person's turns to the game's end, through a second tab of theirs. */
async function playOn(tab: Connection) {
  for (let step = -1; ;) {
    const { game, room } = await tab.until(
      (state) => state.game && (state.game.over || (isOwnTurn(state) && state.game.step > step)),
    )
    if (!game || !room || game.over) return tab.close()
    const { type, hold } = plainMove(room.rules, game)
    step = game.step
    expect(await tab.send({ type, hold, step })).toEqual({ ok: true })
  }
}

test('two strangers meet, play and rematch, and no typed word crosses', async ({
  serve,
  device,
  guest,
}) => {
  const { url } = await serve({ clock: new TestClock(), dice: seededDice('online') })
  const [ana, jonas] = [await device(), await device({ locale: 'de' })]
  const heard = listenTo(jonas)
  await ana.startTable(url, 'Zqxana')
  await ana.page.goto(url)
  await ana.press(link(ana, /^Play someone online/))
  await expect(ana.page.getByText('Nobody else is playing just now')).toBeVisible()
  await ana.expectAccessible()
  await ana.page.reload()
  await answered(ana, 'POST')

  await jonas.page.goto(url)
  await jonas.press(link(jonas, /^Online spielen/))
  await expect(ana.roll).toBeVisible()
  await ana.press('Chat')
  await expect(ana.heading('Say something')).toBeVisible()
  await expect(ana.sheet.getByRole('textbox')).toHaveCount(0)
  await ana.expectAccessible()
  await ana.choose('Good luck!')
  await expect(jonas.page.getByText(/: Viel Glück!/)).toBeVisible()

  await ana.press(ana.roll)
  await expect(jonas.button(/^Würfel 1: \d/)).toBeVisible()
  await Promise.all(
    [ana, jonas].map(async (it) => playOn(await guest(it.page.url(), undefined, await it.token()))),
  )
  await expect(ana.page.getByText(/throws checked in this browser/)).toBeVisible()
  await expect(ana.rows('Standings').getByText('you', { exact: true })).toHaveCount(1)
  await ana.press(/^Rematch/)
  await expect(ana.page.getByText(/^Waiting for \w+ to agree/)).toBeVisible()
  await expect(jonas.page.getByText(/möchte eine Revanche/)).toBeVisible()
  await jonas.expectAccessible()
  await jonas.press(/^Revanche/)
  await expect(jonas.button(/^Wirf/)).toBeVisible()
  await ana.menu('Quit')
  await expect(ana.heading(/^Quit as/)).toBeVisible()
  await ana.choose('Quit')
  await expect(jonas.page.getByText(/ist gegangen/)).toBeVisible()

  await ana.press('Don’t meet again')
  await expect(ana.sheet).toBeVisible()
  await ana.choose('Don’t meet again')
  await expect(ana.page.getByText(/^You won’t meet \w+ again/)).toBeVisible()
  await ana.expectAccessible()
  await ana.press(link(ana, 'Find someone else'))
  await answered(ana, 'POST')
  const refusedHer = answered(jonas, 'POST')
  await jonas.press(link(jonas, 'Jemand anderen finden'))
  expect((await refusedHer).status()).toBe(202)

  expect(await heard()).toContain('goodLuck')
  expect(await heard()).not.toContain('Zqxana')

  await ana.page.goto(`${url}me/privacy`)
  await ana.press('Unblock strangers')
  await ana.choose('Unblock')
  await expect(ana.page.getByText('You can meet anyone online again.').first()).toBeVisible()
  expect(await ask(url, await ana.token())).not.toBeNull()
})

test('the waiting goes on beside a rival, and nobody is kept waiting for an answer', async ({
  serve,
  device,
  guest,
}) => {
  const { url } = await serve({ clock: new TestClock() })
  const ana = await device()
  const { page } = ana
  await page.clock.install()
  async function playRival() {
    await page.goto(`${url}online`)
    await answered(ana, 'POST')
    await page.clock.fastForward(15_000)
    await ana.expectAccessible()
    await ana.press(/^Play \w+, a bot/)
    await expect(ana.button(/^Looking/)).toBeVisible()
  }
  await playRival()
  await page.reload()
  await expect(ana.roll).toBeVisible()
  await answered(ana, 'POST')
  await ana.expectAccessible()

  const token = newToken()
  const first = await guest(`${url}r/${await ask(url, token)}`, undefined, token)
  await expect(page.getByText('Someone is here to play')).toBeVisible()
  await page.clock.runFor(10_000)
  await first.until(({ room }) => room?.seats.some(({ left }) => left))
  await expect(ana.button(/^Looking/)).toBeHidden()

  await playRival()
  const code = await ask(url, token)
  await expect(page.getByText('Someone is here to play')).toBeVisible()
  await ana.choose(/^Play them/)
  await expect(ana.heading('Found someone')).toBeVisible()
  await ana.expectAccessible()
  await request(direct(url), 'DELETE /api/pairing', { token })
  await expect(ana.heading('Looking for someone…')).toBeVisible()
  await answered(ana, 'POST')
  const next = await ask(url, token)
  expect(next).not.toBe(code)
  await guest(`${url}r/${next}`, undefined, token)
  await expect(ana.roll).toBeVisible()
})

test('the waiting goes on beside the next rival up', async ({ serve, device }) => {
  const { url } = await serve({ clock: new TestClock(), dice: loadedDice([Array(6).fill(1)]) })
  const ana = await device()
  await ana.page.clock.install()
  await ana.page.goto(`${url}online`)
  await answered(ana, 'POST')
  await ana.page.clock.fastForward(15_000)
  await ana.press(/^Play \w+, a bot/)
  await ana.press(ana.roll)
  await ana.hold(1, 2, 3, 4, 5, 6)
  await ana.press(ana.bank)
  await ana.press(/^Next up: Fox/)
  await expect(ana.rows('Scores').last()).toContainText('Fox')
  await answered(ana, 'POST')
  expect(await ask(url, newToken())).not.toBeNull()
  await expect(ana.page.getByText('Someone is here to play')).toBeVisible()
})

test('a place is given up by a locked phone and by Cancel, and outlasts a dead line', async ({
  serve,
  device,
}) => {
  const { url } = await serve({ clock: new TestClock() })
  const ana = await device()
  const { page } = ana
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, hidden)
  await page.goto(`${url}online`)
  await answered(ana, 'POST')
  await Promise.all([answered(ana, 'DELETE'), setHidden(true)])
  await Promise.all([answered(ana, 'POST'), setHidden(false)])

  await page.route('**/api/pairing', (route) => route.abort())
  await expect(page.getByText(/^No answer from the server/)).toBeVisible()
  await page.unroute('**/api/pairing')
  await expect(page.getByText('Nobody else is playing just now')).toBeVisible()

  await Promise.all([answered(ana, 'DELETE'), ana.press(link(ana, 'Cancel'))])
  expect(await ask(url, newToken())).toBeNull()
})
