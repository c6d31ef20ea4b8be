import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, request, type IncomingMessage } from 'node:http'
import { join } from 'node:path'
import { SECTIONS } from '@tenk/protocol'
import { tempFolder } from '../apps/server/test/support/app.ts'
import { startNginx } from '../apps/server/test/support/nginx.ts'
import { freePort } from '../apps/server/test/support/process.ts'
import { secure } from './support/alerts.ts'
import { expectCopy, test } from './support/network.ts'
import { clubOfTwo } from './support/tables.ts'
import { expect, loadedDice } from './support/test.ts'

const CREDENTIALS = { username: 'family', password: 'sesame' }
const manual = readFileSync(new URL('../docs/self-hosting.md', import.meta.url), 'utf8')

test('every page works behind nginx with basic authentication', async ({ serve, device }) => {
  const [port, folder] = [await freePort(), tempFolder()]
  const root = `http://localhost:${port}/dice/`
  const env = { PUBLIC_URL: root, TRUST_PROXY: '1' }
  const app = await serve({ env, dice: loadedDice([[1, 1, 1, 2, 3]]) })
  writeFileSync(join(folder, 'users'), `${CREDENTIALS.username}:{PLAIN}${CREDENTIALS.password}`)
  const location = /```nginx\n(.*?)```/s.exec(manual)?.[1]?.replace('3000', String(app.port))
  const config = `log_format plain '$status $request_uri'; server { listen 127.0.0.1:${port};
    access_log log plain; auth_basic Dice; auth_basic_user_file users; ${location} }`
  const nginx = await startNginx(port, config, folder)
  const logged = (start: string) =>
    readFileSync(join(folder, 'log'), 'utf8')
      .split('\n')
      .filter((line) => line.startsWith(start))

  try {
    const ana = await device({ httpCredentials: CREDENTIALS })
    const { page } = ana
    await page.addInitScript(() => localStorage.setItem('tenk.rules', '{"target":1000}'))
    const link = await ana.startTable(root, 'Ana')
    await ana.start()
    await ana.press(ana.roll)
    await ana.keepAll()
    await ana.press(ana.bank)
    await ana.press(page.getByRole('link', { name: 'Review the game' }))
    // These dice are loaded, which only the worker that checks them can know.
    await expect(page.getByText('do not check out')).toBeVisible()

    const club = await clubOfTwo(app.url, await ana.token())
    const within = { c: `c/${club}`, night: `night/${club}` } as Record<string, string>
    const sections = SECTIONS.map((section) => within[section] ?? section)
    for (const path of ['', 'fair', `r/${link.slice(-6)}/tv`, ...sections]) {
      await page.goto(root + path)
      await expect(page.getByRole('main'), path).toBeVisible()
      await expect(page.locator('.spinner, .fault'), path).toHaveCount(0)
      await expect(ana.button('Sign in'), path).toBeHidden()
      if (path === 'pad') await expectCopy(ana, root)
    }

    await page.goto(`${root}c/${club}`)
    await Promise.all([page.waitForEvent('download'), ana.menu('Download the games (CSV)')])
    await page.goto(`${root}me/privacy`)
    await Promise.all([page.waitForEvent('download'), ana.press('Download my data')])
    const browser = await page.context().newCDPSession(page)
    expect((await browser.send('Page.getAppManifest')).data).toContain('standalone')

    expect(logged('101 /dice/socket.io/')).not.toEqual([])
    expect(logged('401'), 'the password is asked for once').toEqual(['401 /dice/'])

    // The worker must not stand between the browser and a new request for the password.
    writeFileSync(join(folder, 'users'), 'family:{PLAIN}changed')
    await page.context().setHTTPCredentials({ username: 'family', password: 'changed' })
    await page.goto(root)
    await expect(ana.button('All your tables (1)')).toBeVisible()
    await expect(page).toHaveURL(root)

    // A bookmark may carry the password, which must not get into requests or invitations.
    const bo = await device()
    await bo.page.goto(root.replace('//', '//family:changed@'), { waitUntil: 'commit' })
    await expect(bo.friends).toBeVisible()
    await bo.playWithFriends('Bo')
    await expect(bo.heading('Invite')).toBeVisible()
    await expect(bo.page.getByRole('main')).not.toContainText('family:')
  } finally {
    await nginx.stop()
    rmSync(folder, { recursive: true })
  }
})

test('when a proxy’s session has run out, the page says so, and a tap signs in', async ({
  serve,
  listen,
  line,
  device,
}) => {
  const app = await serve()
  let session = 1
  let turnsAway: 'elsewhere' | 'here' | 401 = 'elsewhere'
  const isSignedIn = ({ headers }: IncomingMessage) => headers.cookie?.includes(`gate=${session}`)
  // It signs in whoever comes to it as a page, and sends them back.
  const signIn = createServer(({ url = '' }, answer) => {
    const headers = { 'content-type': 'text/html', 'set-cookie': `gate=${session}; path=/` }
    const back = new URL(url, root).searchParams.get('back')
    answer.writeHead(200, headers).end(`<a href="${root}${back?.slice(1)}">Continue</a>`)
  })
  const elsewhere = secure(await listen(signIn))
  const gate = createServer((asked, answer) => {
    const { url: path = '', method, headers } = asked
    if (path.startsWith('/gate')) return void signIn.emit('request', asked, answer)
    if (!isSignedIn(asked)) {
      if (turnsAway === 401 && !headers.accept?.includes('text/html'))
        return void answer.writeHead(401).end()
      const location = `${turnsAway === 'here' ? root : elsewhere}gate?back=${encodeURIComponent(path)}`
      return void answer.writeHead(302, { location }).end()
    }
    const onward = request({ host: '127.0.0.1', port: app.port, path, method, headers }, (given) =>
      given.pipe(answer.writeHead(given.statusCode ?? 502, given.headers)),
    )
    asked.pipe(onward.on('error', () => answer.destroy()))
  })
  gate.on('upgrade', (_, socket) => socket.destroy())
  const way = await line(Number(new URL(await listen(gate)).port))
  const root = secure(way.url)

  const ana = await device()
  const { page } = ana
  const told = page.getByRole('alert').filter({ hasText: 'You need to sign in again.' })
  async function signInAgain() {
    const address = page.url()
    await expect(told).toBeVisible()
    await expect(page.getByText(/Reconnecting|cannot be reached/)).toBeHidden()
    await ana.press('Sign in')
    await page.getByRole('link', { name: 'Continue' }).click()
    await expect(page).toHaveURL(address)
  }
  await page.goto(`${root}pad`)
  await page.getByRole('link', { name: 'Continue' }).click()
  await expectCopy(ana, root)

  await ana.startTable(root, 'Ana')
  session++
  way.cut()
  way.mend()
  await expect(told).toBeVisible()
  await ana.expectAccessible()
  await signInAgain()
  await expect(ana.rows('Players')).toHaveText([/Ana/])

  for (const kind of ['here', 401] as const) {
    // With no network, the home page comes from the worker's copy.
    way.cut()
    await page.goto(root)
    await expect(page.getByRole('alert')).toContainText('cannot be reached')
    session++
    turnsAway = kind
    way.mend()
    await signInAgain()
    await expect(page.getByRole('link', { name: /Lobby/ })).toBeVisible()
    await expect(told).toBeHidden()
  }
})
