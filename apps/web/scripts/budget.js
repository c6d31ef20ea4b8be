// Fails if the JavaScript and CSS that the page loads before it can be used outgrow their budget.
// It counts gzip, which is what a browser gets over plain HTTP; Brotli is smaller.
import { readFileSync, statSync } from 'node:fs'

const BUDGET_BYTES = 95_000

const built = new URL('../../server/dist/web/', import.meta.url)
const page = readFileSync(new URL('index.html', built), 'utf8')
const files = [...new Set(page.match(/(?<=(src|href)="\.\/)assets\/[^"]+/g))]
/** The page is sent as it is, so its own script counts in full. */
const inline = /<script>(.*?)<\/script>/s.exec(page)?.[1] ?? ''
const translations = inline.match(/assets\/[\w.-]+/g) ?? []

const sizeOf = (file) => statSync(new URL(file, built)).size
const weigh = (ending) => files.reduce((sum, file) => sum + sizeOf(file + ending), inline.length)
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`

/** The build lists each part's files beside the first page's script. */
const parts = JSON.parse(
  readFileSync(new URL(`${files.find((it) => it.endsWith('.js'))}on`, built)),
)
const board = parts.find(([file]) => /^(Play|board)-/.test(file))
const boardBytes = board.reduce((sum, file) => sum + sizeOf(`assets/${file}.gz`), 0)

const gzip = weigh('.gz')
console.log(
  `The first page: ${kB(gzip)} with gzip, ${kB(weigh('.br'))} with Brotli,`,
  `in the page and ${files.length} files. The budget is ${kB(BUDGET_BYTES)}.`,
  `The board, which follows at once, adds ${kB(boardBytes)}.`,
  `A translation adds up to ${kB(Math.max(...translations.map((file) => sizeOf(`${file}.gz`))))}.`,
)
if (files.length === 0 || gzip > BUDGET_BYTES) process.exitCode = 1
