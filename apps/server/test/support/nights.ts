import { isOwnTurn } from '@tenk/client'
import type { Night, NightTable } from '@tenk/protocol'
import { expect } from 'vitest'
import { clubOf, SHORT, type Caller } from './clubs.ts'
import { gameOf, move, playOut, roomOf, visit, type Device } from './table.ts'

/** A night that the first of `count` members has opened, and for which all have checked in. */
export async function nightOf(
  urls: string | string[],
  count: number,
  rounds: number,
  tableSize: number,
  rules: object = SHORT,
) {
  const names = Array.from({ length: count }, (_, at) => `P${at}`)
  const { club, people, path: clubPath } = await clubOf(urls, names)
  const [organiser] = people
  const path = `${clubPath}/night`
  await organiser.must('POST', path, { rounds, tableSize, rules })
  await Promise.all(people.map((person) => person.must('POST', `${path}/checkin`)))
  const see = async () => (await organiser.must<{ night: Night }>('GET', clubPath)).night
  const next = () => organiser.must<Night>('POST', `${path}/next`)
  return { club, people, organiser, clubPath, path, see, next }
}

/** Brings everyone to a table, which then starts by itself. */
export async function arriveAt({ code, members }: NightTable, people: Caller[]) {
  const guests = members.map((member) => people.find(({ id }) => id === member))
  const devices = await Promise.all(guests.map(({ url, token }) => visit(url, code, token)))
  await Promise.all(devices.map((device) => device.until(({ game }) => game)))
  return devices
}

/** Waits for a device's turn, throws once, and banks these dice. */
export async function bankOnce(device: Device, hold = [0]) {
  await device.until(isOwnTurn)
  expect([await move(device, 'roll'), await move(device, 'bank', hold)]).toEqual(['ok', 'ok'])
}

/** Plays a table's game, and gives each member's points as a player would count them. */
async function playAt(table: NightTable, people: Caller[]): Promise<[string, number][]> {
  const devices = await arriveAt(table, people)
  await playOut(devices)
  const [{ scores, winner, seats }, room] = [gameOf(devices[0]), roomOf(devices[0])]
  for (const device of devices) device.close()
  const results = scores.map((score, player) => (player === winner ? Infinity : score))
  return results.map((own, player) => {
    const { name } = room.seats.find(({ id }) => id === seats[player])
    const beaten = results.filter((other) => other < own).length
    const tied = results.filter((other) => other === own).length - 1
    return [people.find((it) => it.name === name).id, (beaten + tied / 2) / (results.length - 1)]
  })
}

/** Three rounds for 16. Each is asked for twice at once, and `midway` runs while the second is on. */
export async function playThreeRounds(urls: string[], midway: () => Promise<unknown>) {
  const { people, organiser, clubPath, path, see } = await nightOf(urls, 16, 3, 4)
  // With several servers, this organiser asks another one.
  const deputy = people[1]
  await organiser.must('PATCH', `${clubPath}/members/${deputy.id}`, { organiser: true })
  const points: [string, number][] = []
  const pairs: string[] = []

  for (const round of [1, 2, 3]) {
    const taps = [organiser, deputy].map((it) => it.attempt('POST', `${path}/next`))
    expect((await Promise.all(taps)).sort()).toEqual(['200', '409 wrong_phase'])
    const night = await see()
    expect(night).toMatchObject({ round, rounds: 3, over: false })
    const { tables } = await organiser.must<{ tables: unknown[] }>('GET', 'me')
    expect(tables).toMatchObject([{ night: true }])
    for (const { members } of night.tables) {
      pairs.push(...members.flatMap((a) => members.filter((b) => a < b).map((b) => a + b)))
    }

    const [first, ...rest] = night.tables
    points.push(...(await playAt(first, people)))
    if (round === 2) {
      for (const device of await arriveAt(rest[0], people)) device.close()
      const before = await see()
      await midway()
      expect(await see()).toEqual(before)
    }
    expect(await organiser.attempt('POST', `${path}/next`)).toBe('409 wrong_phase')
    points.push(...(await Promise.all(rest.map((table) => playAt(table, people)))).flat())
  }

  const { over, standings } = await see()
  expect([over, standings.length, new Set(pairs).size]).toEqual([true, 16, 3 * 4 * 6])
  for (const standing of standings) {
    const own = points.filter(([member]) => member === standing.member)
    expect(standing.games).toBe(3)
    expect(standing.points).toBeCloseTo(
      own.reduce((sum, [, share]) => sum + share, 0),
      9,
    )
  }
  expect(await organiser.attempt('POST', `${path}/next`)).toBe('409 wrong_phase')
  const club = await organiser.must<{ standings: { games: number }[] }>('GET', clubPath)
  expect(club.standings.map(({ games }) => games)).toEqual(Array(16).fill(3))
}
