// Plays the bots against each other through the real reducer, and prints their win rates.
import { parseArgs } from 'node:util'
import { BOT_LEVELS, BOT_NAMES, PRESET_NAMES, PRESETS, type BotLevel } from '@tenk/rules'
import { solve } from '@tenk/strategy'
import { playMatch, type Match, type Rate } from './match.ts'
import { BotFault, loadBot } from './own-bot.ts'

const TABLES: Record<string, Match[]> = {
  ladder: BOT_LEVELS.flatMap((entrant, at) => {
    const rival = BOT_LEVELS[at - 1]
    return rival ? { entrant, rival, players: 2 } : []
  }),
  estimate: [
    { entrant: 'estimate', rival: 'steady', players: 3 },
    { entrant: 'estimate', rival: 'easy', players: 3 },
    { entrant: 'estimate', rival: 'steady', players: 6 },
    { entrant: 'estimate', rival: 'perfect', players: 2 },
  ],
}

const USAGE = `--bot     a file with your own bot, which then plays every rival; see examples/own-bot.ts
--rules   any of ${PRESET_NAMES.join()}
--tables  ladder or estimate
--games   how many for each row, from 12
--plain   only count the wins, which is quicker for each game but needs far more of them`

function stop(message: string): never {
  console.error(message)
  process.exit(2)
}

function readOptions() {
  const options = {
    bot: { type: 'string' },
    rules: { type: 'string', default: 'tavern,classic,farkle' },
    tables: { type: 'string', default: 'ladder' },
    games: { type: 'string', default: '400' },
    plain: { type: 'boolean', default: false },
  } as const
  try {
    return parseArgs({ options }).values
  } catch {
    stop(USAGE)
  }
}

type Verdict = 'yes' | 'no' | 'too close'

const verdictOf = ({ mean, margin }: Rate, even: number): Verdict =>
  mean - margin > even ? 'yes' : mean + margin < even ? 'no' : 'too close'

const percent = (share: number) => (100 * share).toFixed(1)
const shown = (rate: Rate | null) =>
  rate ? `${percent(rate.mean)}% ± ${percent(rate.margin)}` : ''
const nameOf = (level: BotLevel) => BOT_NAMES[level].replace('bot', level)

/** `verdicts` are those against each level in turn. */
function placeOnLadder(verdicts: Verdict[]): string {
  const against = (verdict: Verdict) =>
    BOT_LEVELS.filter((_, at) => verdicts[at] === verdict).map(nameOf)
  const [above, close, [below]] = [against('yes').at(-1), against('too close'), against('no')]
  const parts = [
    above && `above ${above}`,
    close.length > 0 && `level with ${close.join(' and ')}`,
    below && `below ${below}`,
  ]
  return parts.filter(Boolean).join(', ')
}

async function main() {
  const { bot: file, plain, ...values } = readOptions()
  const presets = values.rules
    .split(',')
    .map((asked) => PRESET_NAMES.find((name) => name === asked) ?? stop(USAGE))
  const games = Number(values.games)
  const own = file === undefined ? null : await loadBot(file)
  const matches = own
    ? BOT_LEVELS.map((rival) => ({ entrant: own, rival, players: 2 }))
    : TABLES[values.tables]
  if (!Array.isArray(matches) || !Number.isInteger(games) || games < 12) stop(USAGE)

  console.log(`${games} games a row, each seat starting in turn, with 95% intervals\n`)
  console.log('| Rules | Bot | Against | Wins | With luck taken out | Beats an even share |')
  console.log('|---|---|---|---|---|---|')
  const places = presets.map((preset) => {
    const rules = PRESETS[preset]
    const solution = solve(rules)
    const verdicts = matches.map((match, seed) => {
      const { entrant, rival, players } = match
      const { wins, skill } = playMatch(match, { rules, solution, games, seed, plain })
      const verdict = verdictOf(skill ?? wins, 1 / players)
      const name = typeof entrant === 'string' ? entrant : file
      const against = players > 2 ? `${players - 1} ${rival}` : rival
      console.log(`| ${[preset, name, against, shown(wins), shown(skill), verdict].join(' | ')} |`)
      return verdict
    })
    return `Under ${preset}, your bot stands ${placeOnLadder(verdicts)}.`
  })
  if (own) console.log(`\n${places.join('\n')}`)
}

await main().catch((error: unknown) => {
  if (error instanceof BotFault) stop(error.message)
  throw error
})
