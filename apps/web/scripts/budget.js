// Fails if the JavaScript and CSS that the page loads to reach the table outgrow their budget.
// It counts gzip, which is what a browser gets over plain HTTP; Brotli is smaller.
import { readFileSync, statSync } from 'node:fs'

const BUDGET_BYTES = 75_000

const built = new URL('../../server/dist/web/', import.meta.url)
const page = readFileSync(new URL('index.html', built), 'utf8')
const files = new Set(page.match(/assets\/[\w.-]+\.(js|css)/g))

const weigh = (ending) =>
  [...files].reduce((sum, file) => sum + statSync(new URL(file + ending, built)).size, 0)
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`

const gzip = weigh('.gz')
console.log(
  `To reach the table: ${kB(gzip)} with gzip, ${kB(weigh('.br'))} with Brotli,`,
  `in ${files.size} files. The budget is ${kB(BUDGET_BYTES)}.`,
)
if (files.size === 0 || gzip > BUDGET_BYTES) process.exitCode = 1
