// Solves each rule set in a process of its own, and prints the CPU time and memory that it took.
// Its arguments are the names of the rule sets to solve; without any, it solves them all.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { PRESETS, type RuleSet } from '@tenk/rules'
import { buildSync } from 'esbuild'

const RULE_SETS: Record<string, RuleSet> = {
  ...PRESETS,
  // The longest race, with the most kinds of hold and no hand at which banking is certain.
  heaviest: {
    ...PRESETS.farkle,
    target: 20000,
    tripleOnes: 1000,
    extraOfAKind: 'double',
    straight: 2950,
    fullHouseBonus: 2850,
    mustRollHotDice: true,
  },
}

const asked = process.argv.slice(2)
if (!asked.every((name) => Object.hasOwn(RULE_SETS, name))) {
  console.error(`The rule sets are: ${Object.keys(RULE_SETS).join(' ')}`)
  process.exit(2)
}

// Bundled as in the server: a TypeScript loader would take more memory than the solver does.
const [bundle] = buildSync({
  entryPoints: [fileURLToPath(new URL('solve-one.ts', import.meta.url))],
  bundle: true,
  platform: 'node',
  format: 'iife',
  write: false,
}).outputFiles

console.log('| Rules | Solve | Peak of the process | Stored | First advice | Later advice |')
console.log('|---|---|---|---|---|---|')
for (const [name, rules] of Object.entries(RULE_SETS)) {
  if (asked.length > 0 && !asked.includes(name)) continue
  execFileSync(process.execPath, ['-', name, JSON.stringify(rules)], {
    input: bundle?.text,
    stdio: ['pipe', 'inherit', 'inherit'],
  })
}
