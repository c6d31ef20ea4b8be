import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { audit, fetchRecord } from '@tenk/client'
import { seededDice } from '../apps/server/test/support/app.ts'
import { appFor, gameOf, must, playOn, seat } from '../apps/server/test/support/table.ts'
import { expect, it, onTestFinished } from 'vitest'

const BOT = fileURLToPath(new URL('bot.ts', import.meta.url))

function runBot(...args: string[]) {
  const bot = spawn(process.execPath, ['--import', 'tsx', BOT, ...args])
  onTestFinished(() => void bot.kill())
  let complaints = ''
  bot.stderr.on('data', (text: Buffer) => (complaints += text.toString()))
  return { bot, complaints: () => complaints }
}

it('joins by link, and plays a game and its rematch without a refused move', async () => {
  const { url } = await appFor({ dice: seededDice(1) })
  const { code, devices } = await seat(url, ['Host'], { target: 5000, fiveOfAKindWins: false })
  const [host] = devices
  const { complaints } = runBot(`${url}r/${code}`, 'Mine')
  await host.until(({ room }) => room?.seats.length === 2)

  for (let games = 0; games < 2; games++) {
    const previous = host.state.game?.id
    await must(host, { type: 'start' })
    await host.until(({ game }) => game?.id !== previous)
    await playOn(host)
    const record = await fetchRecord(url, gameOf(host).id)
    if (!record.ok) throw new Error(record.message)
    expect(record.value).toMatchObject({ players: ['Host', 'Mine'], winner: expect.any(Number) })
    expect(record.value.moves.some(({ player }) => player === 1)).toBe(true)
    expect(audit(record.value, host.notebook.read()).faults).toEqual([])
  }
  expect(complaints()).toBe('')
})

it('says what is wrong with a link, and exits', async () => {
  const { url } = await appFor()
  for (const [link, complaint] of [
    ['no link', 'Usage'],
    [`${url}r/AAAAAA`, 'There is no table'],
  ]) {
    const { bot, complaints } = runBot(link)
    expect(await once(bot, 'close')).toEqual([1, null])
    expect(complaints()).toContain(complaint)
  }
})
