// Plays the bots against each other through the real reducer, and prints their win rates.
import { parseArgs } from 'node:util'
import { PRESET_NAMES, PRESETS, type BotLevel } from '@tenk/rules'
import { chooseMove, seededRandom, simulate, solve } from '@tenk/strategy'

/** `estimate` is the perfect bot without its solution, as it plays while a solve is under way. */
type Entrant = BotLevel | 'estimate'

/** The first of each table is the one measured; its rivals all play alike. */
const TABLES: Record<string, { entrant: Entrant; rival: BotLevel; players: number }[]> = {
  pairs: [
    { entrant: 'perfect', rival: 'steady', players: 2 },
    { entrant: 'perfect', rival: 'easy', players: 2 },
    { entrant: 'steady', rival: 'easy', players: 2 },
  ],
  estimate: [
    { entrant: 'estimate', rival: 'steady', players: 3 },
    { entrant: 'estimate', rival: 'easy', players: 3 },
    { entrant: 'estimate', rival: 'steady', players: 6 },
    { entrant: 'estimate', rival: 'perfect', players: 2 },
  ],
}
const Z_95 = 1.96

const { values } = parseArgs({
  options: {
    rules: { type: 'string', default: 'classic' },
    tables: { type: 'string', default: 'pairs' },
    games: { type: 'string', default: '100000' },
  },
})
const preset = PRESET_NAMES.find((name) => name === values.rules)
const tables = TABLES[values.tables]
const games = Number(values.games)
if (!preset || !tables || !Number.isInteger(games) || games < 1) {
  console.error('Options: --rules classic|tenk|farkle, --tables pairs|estimate, --games NUMBER')
  process.exit(2)
}

const rules = PRESETS[preset]
const solution = solve(rules)
const percent = (share: number) => (100 * share).toFixed(2)

console.log(`${preset}, ${games} games a row, each seat starting in turn\n`)
console.log('| Bot | Against | Wins, with 95% interval | An even share |\n|---|---|---|---|')
for (const [seed, { entrant, rival, players }] of tables.entries()) {
  const random = seededRandom(seed)
  let wins = 0
  for (let played = 0; played < games; played++) {
    const { winner } = simulate({
      rules,
      players,
      starter: played % players,
      random,
      act(game) {
        const level = game.turn === 0 ? entrant : rival
        return level === 'estimate'
          ? chooseMove('perfect', rules, game, null, random)
          : chooseMove(level, rules, game, solution, random)
      },
    })
    if (winner === 0) wins++
  }
  const share = wins / games
  const margin = Z_95 * Math.sqrt((share * (1 - share)) / games)
  const rate = `${percent(share)}% ± ${percent(margin)}`
  console.log(`| ${entrant} | ${players - 1} ${rival} | ${rate} | ${percent(1 / players)}% |`)
}
