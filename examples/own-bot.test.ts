import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { PRESETS } from '@tenk/rules'
import { expect, it } from 'vitest'
import { folderFor } from '../apps/server/test/support/table.ts'
import { loadBot } from '../bench/strategy/own-bot.ts'
import { seededRandom, simulate } from '../packages/strategy/src/index.ts'

async function playWith(file: string, rules = PRESETS.classic) {
  const [bot, random] = [await loadBot(file), seededRandom(1)]
  return simulate({ rules, players: 2, random, act: (game) => bot(rules, game, random) })
}

it('plays every preset to its end', async () => {
  for (const rules of Object.values(PRESETS)) {
    const game = await playWith(fileURLToPath(new URL('own-bot.ts', import.meta.url)), rules)
    expect(game.winner).not.toBeNull()
  }
})

it.each([
  [null, /There is no file/],
  ['export default (', /could not be loaded/],
  ['export const decide = () => 1', /must export a function/],
  ['export default () => { throw new Error("oops") }', /threw Error: oops/],
  ['export default () => {}', /returned undefined\. A move is/],
  ['export default async () => ({ type: "roll", hold: [] })', /returned Promise/],
  ['export default () => ({ type: "roll", hold: [9] })', /illegal move.*\[ 9 \].*\nThe game/],
  ['export default ({ game }) => (game.dice = [1], { type: "bank", hold: [0] })', /illegal move/],
])('says what is wrong with the bot %s', async (code, fault) => {
  const file = join(folderFor(), 'bot.mjs')
  if (code !== null) writeFileSync(file, code)
  await expect(playWith(file)).rejects.toThrow(fault)
})
