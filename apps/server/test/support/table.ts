import { connect, createRoom, isOwnTurn, newToken, type Connection } from '@tenk/client'
import type { Answer, Intent } from '@tenk/protocol'
import { choicesOf, type RulesChoice } from '@tenk/rules'
import { expect, onTestFinished } from 'vitest'
import { startApp, tempFolder, type TestOptions } from './app.ts'
import { removeFolder } from './folders.ts'

export type Device = Connection & { token: string }

/** An app that is closed when the test ends. */
export async function appFor(options: TestOptions = {}) {
  const app = await startApp(options)
  onTestFinished(() => app.close())
  return app
}

/** A folder that is removed when the test ends. */
export function folderFor() {
  const folder = tempFolder()
  onTestFinished(() => removeFolder(folder))
  return folder
}

export async function newRoom(url: string, rules?: RulesChoice) {
  const created = await createRoom(url, { rules })
  if (!created.ok) throw new Error(created.message)
  return created.value.code
}

/** A connected device that is closed when the test ends. */
export async function visit(url: string, room: string, token = newToken()): Promise<Device> {
  const device = Object.assign(connect({ url, room, token }), { token })
  onTestFinished(() => device.close())
  await device.until(({ status }) => status === 'online')
  return device
}

export const codeOf = (answer: Answer) => (answer.ok ? 'ok' : answer.code)
export const attempt = async (device: Connection, intent: Intent) =>
  codeOf(await device.send(intent))

export async function must(device: Connection, intent: Intent) {
  expect(await attempt(device, intent), JSON.stringify(intent)).toBe('ok')
}

export function roomOf({ state: { room } }: Connection) {
  if (!room) throw new Error('No room has been pushed.')
  return room
}

export function gameOf({ state: { game } }: Connection) {
  if (!game) throw new Error('No game has been pushed.')
  return game
}

export const idOf = (device: Connection) => device.state.hello?.device ?? ''

/** Resolves once all have seen what the furthest of them has. */
export async function inStep(devices: Connection[]) {
  const step = Math.max(...devices.map(({ state }) => state.game?.step ?? 0))
  const version = Math.max(...devices.map(({ state }) => state.room?.version ?? 0))
  await Promise.all(
    devices.map((device) =>
      device.until(
        ({ game, room }) => (game?.step ?? 0) >= step && (room?.version ?? 0) >= version,
      ),
    ),
  )
}

/** A device for each name, seated in that order, on these servers in turn. The first is host. */
export async function seat(urls: string | string[], names: string[], rules?: RulesChoice) {
  const servers = [urls].flat()
  const code = await newRoom(servers[0], rules)
  const devices: Device[] = []
  for (const [place, name] of names.entries()) {
    const device = await visit(servers[place % servers.length], code)
    await must(device, { type: 'sit', name })
    await expect.poll(() => device.notebook.read().at(-1)?.stir, { interval: 1 }).toBeDefined()
    devices.push(device)
  }
  await inStep(devices)
  return { code, devices }
}

export async function begin(urls: string | string[], names: string[], rules?: RulesChoice) {
  const table = await seat(urls, names, rules)
  await must(table.devices[0], { type: 'start' })
  await inStep(table.devices)
  return table
}

export const move = (device: Connection, type: 'roll' | 'bank', hold: number[] = []) =>
  attempt(device, { type, step: gameOf(device).step, hold })

/** Holds all that scores, and banks as soon as that counts. */
export function plainMove(device: Connection) {
  const [game, { rules }] = [gameOf(device), roomOf(device)]
  const [{ hold, bank }] = choicesOf(rules, game)
  const type: 'bank' | 'roll' = typeof bank === 'number' && bank > 0 ? 'bank' : 'roll'
  return { type, step: game.step, hold }
}

/** Plays this device's turns until the game is over. */
export async function playOn(
  device: Connection,
  onAnswer: (intent: ReturnType<typeof plainMove>, answer: Answer) => unknown = () => undefined,
) {
  for (let played = -1; ;) {
    await device.until(
      (state) => state.game?.over || (isOwnTurn(state) && gameOf(device).step > played),
    )
    if (gameOf(device).over) return
    const intent = plainMove(device)
    played = intent.step
    await onAnswer(intent, await device.send(intent))
  }
}

export const playOut = (devices: Connection[]) => Promise.all(devices.map((each) => playOn(each)))
