// Prints one row of the solver's benchmark. Its arguments are a name, and a rule set as JSON.
import type { RuleSet } from '@tenk/rules'
import { advise, encodeSolution, solve } from '@tenk/strategy'

const ADVICE_RUNS = 40

function cpuMs(work: () => void): number {
  const start = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

const [name = '', json = ''] = process.argv.slice(-2)
const rules = JSON.parse(json) as RuleSet

let storedKb = 0
const solveMs = cpuMs(() => (storedKb = encodeSolution(solve(rules)).byteLength / 1000))
const peakMb = process.resourceUsage().maxRSS / 2 ** 10

// Ten players at the start of a game make the longest sweep.
const position = { scores: Array<number>(10).fill(0), hand: 0, dice: [1, 5, 2, 2, 2] }
const adviceMs = (rulesOf: (run: number) => RuleSet) =>
  cpuMs(() => {
    for (let run = 0; run < ADVICE_RUNS; run++) advise({ ...position, rules: rulesOf(run) }, null)
  }) / ADVICE_RUNS
const firstMs = adviceMs((run) => ({ ...rules, opening: 50 * run }))
const laterMs = adviceMs(() => rules)

const cells = [
  name,
  `${(solveMs / 1000).toFixed(1)} s`,
  `${peakMb.toFixed(0)} MB`,
  `${storedKb.toFixed(0)} kB`,
  `${firstMs.toFixed(0)} ms`,
  `${laterMs.toFixed(1)} ms`,
]
console.log(`| ${cells.join(' | ')} |`)
