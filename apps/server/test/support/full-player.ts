import { MAX_CLUB_RULE_SETS, type CreatedClub, type Night } from '@tenk/protocol'
import { MAX_PLAYERS } from '@tenk/rules'
import { expect } from 'vitest'
import { LIMITS } from '../../src/features/limits.ts'
import { subscribe } from './alerts.ts'
import { Caller, SHORT } from './clubs.ts'
import { playDaily, startDaily } from './daily.ts'
import { times } from './limited.ts'
import type { PushService } from './push-service.ts'
import { gameOf, must, playOn, visit } from './table.ts'
import { wired } from './wire.ts'

const LINKS = 39
/** Nothing limits these. */
const CLUB_GAMES = 500
const AT_THE_NIGHT = 60

async function inBatches(length: number, work: (n: number) => Promise<unknown>) {
  for (let from = 0; from < length; from += 20) {
    await times(Math.min(20, length - from), (n) => work(from + n))
  }
}

/** A table with every seat taken by the owner's people, but for one that a friend may have. */
async function fullTable(owner: Caller, friend: Caller | null, playing: boolean) {
  const { code } = await owner.must<{ code: string }>('POST', 'rooms', { name: 'T'.repeat(40) })
  const tabs = await Promise.all(
    [owner, friend ?? []].flat().map(({ url, token }) => wired(url, code, token)),
  )
  const sit = (seat: number) => ({ type: 'sit', name: `Player number ${seat}` })
  const answers = await times(MAX_PLAYERS - 1, (seat) => tabs[0].attempt(sit(seat)))
  answers.push(await tabs.at(-1).attempt(sit(MAX_PLAYERS - 1)))
  answers.push(await tabs[0].attempt({ type: 'start' }))
  if (!playing) {
    await expect.poll(() => tabs[0].latest('game')).toBeDefined()
    answers.push(await tabs[0].attempt({ type: 'end', gameId: tabs[0].latest('game').id }))
  }
  expect(new Set(answers)).toEqual(new Set(['ok']))
  for (const { socket } of tabs) socket.disconnect()
  return code
}

/** Links tokens that each had a table, and unlinks the earliest of them to make room. */
async function linkMany(player: Caller) {
  const devices: Caller[] = []
  for (let n = 0; n < LINKS; n++) {
    if (devices.length + 1 === LIMITS.devicesPerPlayer)
      await devices.shift().must('POST', 'me/forget')
    const device = new Caller(player.url, player.name)
    await fullTable(device, null, n % 2 === 0)
    const { key } = await player.must<{ key: string }>('POST', 'me/links')
    await expect.poll(() => device.attempt('POST', 'me/links/claim', { key })).toBe('200')
    devices.push(device)
  }
  return devices
}

async function fullClub(player: Caller) {
  const club = await player.must<CreatedClub>('POST', 'clubs', { name: 'C'.repeat(40) })
  const path = `clubs/${club.code}`
  await player.join(club)
  const others = Array.from(
    { length: LIMITS.membersPerClub - 1 },
    (_, n) => new Caller(player.url, `Member ${n}`),
  )
  await inBatches(others.length, (n) => others[n].join(club))
  await times(MAX_CLUB_RULE_SETS, (n) =>
    player.must('PUT', `${path}/rules/rule-set-${n}`, { name: `Rules ${n}`, rules: SHORT }),
  )
  await inBatches(CLUB_GAMES, (n) => {
    const rivals = [...others, ...others].slice(n % others.length).slice(0, MAX_PLAYERS - 1)
    const endedAt = new Date(Date.now() - n * 86_400_000).toISOString()
    return player.enter(club, [player, ...rivals], { endedAt })
  })
  await player.must('POST', `${path}/night`, { rounds: 20, tableSize: 4, rules: SHORT })
  await inBatches(AT_THE_NIGHT - 1, (n) => others[n].must('POST', `${path}/night/checkin`))
  const night = await player.must<Night>('POST', `${path}/night/next`)
  return { club, others, night }
}

async function longGame(player: Caller) {
  const { code } = await player.must<{ code: string }>('POST', 'rooms', { rules: 'tenk' })
  const device = await visit(player.url, code, player.token)
  for (let seat = 0; seat < MAX_PLAYERS; seat++) await must(device, { type: 'sit', name: '' })
  await must(device, { type: 'start' })
  await device.until(({ game }) => game)
  await playOn(device)
  device.close()
  return { table: code, game: gameOf(device).id }
}

/** A player with all that a player may have, made on a server whose rates are lifted. */
export async function fullPlayer(url: string, push: PushService) {
  const [player, friend] = [new Caller(url, 'Ada'), new Caller(url, 'Bo')]
  await player.must('PATCH', 'me/profile', { name: player.name })
  await times(LIMITS.peoplePerPlayer - 1, (n) =>
    player.must('POST', 'me/people', { name: `Kid ${n}` }),
  )
  const devices = await linkMany(player)
  const { playing, waiting } = LIMITS.tablesListed.shared
  await inBatches(playing + waiting, (n) => fullTable(player, friend, n < playing))
  const ofClub = await fullClub(player)
  await times(LIMITS.clubsPerPlayer - 1, async (n) => {
    const { code, invite } = await player.must<CreatedClub>('POST', 'clubs', { name: `Club ${n}` })
    await player.must('POST', `clubs/${code}/members`, { name: player.name, invite })
  })
  const date = new Date().toISOString().slice(0, 10)
  await playDaily(await visit(url, await startDaily(player, date), player.token), 350)
  const played = await longGame(player)
  const { subscription } = await subscribe(push, player)
  return { player, devices, date, subscription, ...ofClub, ...played }
}

export type FullPlayer = Awaited<ReturnType<typeof fullPlayer>>
