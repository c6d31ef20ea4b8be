// Measures the built server on loopback, and prints the table of docs/performance.md.
// `npm run bench` gives this process a large young generation. That makes its full collections
// rare: each stops the load for half a second, which is counted against the server.
import { cpus } from 'node:os'
import { firstGame } from '../phone/first-game.ts'
import { frames } from '../phone/frames.ts'
import { phone } from '../phone/visits.ts'
import { crowd, memory, moves } from './against-floor.ts'
import { bots } from './bots.ts'
import { lists, slow } from './clubs.ts'
import { imports } from './old-scores.ts'
import { postgres } from './on-postgres.ts'
import { churn, growth, solving } from './over-time.ts'
import { pairing } from './pairing.ts'
import { links, totals, totalsOnPostgres } from './reads.ts'
import { solver } from './solver.ts'
import { migration, records } from './stored.ts'

const PART_LIMIT_MS = 15 * 60_000
const PARTS = new Map(
  Object.entries({
    moves,
    bots,
    slow,
    memory,
    crowd,
    pairing,
    growth,
    lists,
    links,
    totals,
    totalsOnPostgres,
    imports,
    records,
    migration,
    churn,
    solving,
    solver,
    phone,
    firstGame,
    frames,
    postgres,
  }),
)

const asked = process.argv.slice(2)
if (asked.some((name) => !PARTS.has(name))) {
  console.error(`Name any of: ${[...PARTS.keys()].join(', ')}. With none, all are run.`)
  process.exit(2)
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n`)
console.log('| Measure | Result | Target |\n| --- | --- | --- |')
for (const [name, part] of PARTS) {
  if (asked.length > 0 && !asked.includes(name)) continue
  const limit = setTimeout(() => {
    throw new Error(`The part "${name}" took too long.`)
  }, PART_LIMIT_MS)
  await part()
  clearTimeout(limit)
}
