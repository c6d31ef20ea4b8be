// Plays the bots against each other through the real reducer, and prints their win rates.
import { parseArgs } from 'node:util'
import { PRESET_NAMES, PRESETS, type BotLevel } from '@tenk/rules'
import { solve } from '@tenk/strategy'
import { playMatch, type Match, type Rate } from './match.ts'

const pair = (entrant: BotLevel, rival: BotLevel): Match => ({ entrant, rival, players: 2 })

const TABLES: Record<string, Match[]> = {
  pairs: [pair('perfect', 'steady'), pair('perfect', 'easy'), pair('steady', 'easy')],
  estimate: [
    { entrant: 'estimate', rival: 'steady', players: 3 },
    { entrant: 'estimate', rival: 'easy', players: 3 },
    { entrant: 'estimate', rival: 'steady', players: 6 },
    { entrant: 'estimate', rival: 'perfect', players: 2 },
  ],
}

const { values } = parseArgs({
  options: {
    rules: { type: 'string', default: PRESET_NAMES.join() },
    tables: { type: 'string', default: 'pairs' },
    games: { type: 'string', default: '100' },
    plain: { type: 'boolean', default: false },
  },
})
const asked = values.rules.split(',')
const presets = PRESET_NAMES.filter((name) => asked.includes(name))
const matches = TABLES[values.tables]
const games = Number(values.games)
if (presets.length < asked.length || !matches || !Number.isInteger(games) || games < 12) {
  console.error(`--rules   any of ${PRESET_NAMES.join()}
--tables  pairs or estimate
--games   how many for each row, from 12
--plain   only count the wins, which is quicker for each game but needs far more of them`)
  process.exit(2)
}

const percent = (share: number) => (100 * share).toFixed(2)
const shown = (rate: Rate | null) =>
  rate ? `${percent(rate.mean)}% ± ${percent(rate.margin)}` : ''

console.log(`${games} games a row, each seat starting in turn, with 95% intervals\n`)
console.log('| Rules | Bot | Against | Wins | With luck taken out | Beats an even share |')
console.log('|---|---|---|---|---|---|')
for (const preset of presets) {
  const rules = PRESETS[preset]
  const solution = solve(rules)
  for (const [seed, match] of matches.entries()) {
    const { entrant, rival, players } = match
    const { wins, skill } = playMatch(match, { rules, solution, games, seed, plain: values.plain })
    const { mean, margin } = skill ?? wins
    const verdict = mean - margin > 1 / players ? 'yes' : 'not shown'
    const cells = [preset, entrant, `${players - 1} ${rival}`, shown(wins), shown(skill), verdict]
    console.log(`| ${cells.join(' | ')} |`)
  }
}
