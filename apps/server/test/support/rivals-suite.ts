import type { Intent, Profile, Rivals } from '@tenk/protocol'
import { BOT_LEVELS, type BotLevel } from '@tenk/rules'
import { expect, test } from 'vitest'
import { Caller, playGame, startGame, tableOf } from './clubs.ts'
import { must } from './table.ts'

const bot = (level: BotLevel): Intent => ({ type: 'addBot', level })

async function tableWith(player: Caller, ...setUp: Intent[]) {
  const { devices } = await tableOf([player])
  for (const intent of setUp) await must(devices[0], intent)
  return devices
}

/** As `{ level: [wins, losses] }`, for the levels that were played. */
async function recordOf(player: Caller, person?: string) {
  const query = person ? `?person=${person}` : ''
  const { rivals } = await player.must<Rivals>('GET', `me/rivals${query}`)
  expect(rivals.map(({ level }) => level)).toEqual(BOT_LEVELS)
  const played = rivals.filter(({ wins, losses }) => wins + losses > 0)
  return Object.fromEntries(played.map(({ level, wins, losses }) => [level, [wins, losses]]))
}

/** What must hold of the record against the rivals on every database. */
export function rivalsSuite(start: () => Promise<string>) {
  test('only finished games of two on equal terms count against a rival', async () => {
    const ada = new Caller(await start(), 'Ada')
    await playGame(await tableWith(ada, bot('timid'), bot('sharp')))
    for (const seat of [1, 2])
      await playGame(
        await tableWith(ada, bot('sharp'), { type: 'setHeadStart', seat, points: 500 }),
      )
    const left = await tableWith(ada, bot('reckless'))
    await startGame(left)
    await must(left[0], { type: 'quit', seat: 1 })
    expect(await recordOf(ada)).toEqual({})

    const devices = await tableWith(ada, bot('reckless'))
    const reckless = [0, 0]
    for (let game = 0; game < 4; game++)
      reckless[(await playGame(devices)).winner === 'Ada' ? 0 : 1]++
    expect(await recordOf(ada)).toEqual({ reckless })
  })

  test('a record is one person’s, and follows linking, merging and erasing', async () => {
    const url = await start()
    const [ada, gran] = [new Caller(url, 'Ada'), new Caller(url, 'Gran')]
    const play = async (player: Caller, level: BotLevel) =>
      (await playGame(await tableWith(player, bot(level)))).winner === player.name ? [1, 0] : [0, 1]
    const [timid, sharp] = [await play(ada, 'timid'), await play(gran, 'sharp')]

    await gran.must('POST', 'me/links/claim', await ada.must('POST', 'me/links'))
    const { people } = await ada.must<Profile>('GET', 'me/profile')
    const [own, other] = ['Ada', 'Gran'].map((name) => people.find((it) => it.name === name).id)
    expect([await recordOf(gran, own), await recordOf(ada, other)]).toEqual([{ timid }, { sharp }])

    await ada.must('POST', `me/people/${other}/merge`, { into: own })
    await expect.poll(() => recordOf(ada, own)).toEqual({ timid, sharp })
    await ada.must('DELETE', 'me')
    expect(await recordOf(ada)).toEqual({})
  })
}
