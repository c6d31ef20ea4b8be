import { recordSchema } from '@tenk/protocol'
import { awaitsSecret, endOfDate, verifyRecord, type Fault, type GameRecord } from '@tenk/rules'
import { explain } from '../lib/explain.ts'
import { Failure, messageOf } from '../lib/failure.ts'
import { printable } from '../lib/printable.ts'
import { fileName, lineFailure, readLines } from '../lib/text-file.ts'
import { fetchLinked, isLink } from './record-link.ts'
import { claimsOf, resultOf } from './record-summary.ts'

const FAULTS_SHOWN = 20
const UNFINISHED = 'The game in this record is not finished. Download it once the game is over.'
const COMPARE = `The players' choices (what to hold, when to bank, who quit) are not sealed either.
The dice are those of your game only if this commitment is the seal that your browser
showed before it. Compare all this with the game that you saw.`

function describeWait({ date = '' }: GameRecord): string {
  const when = new Date(endOfDate(date)).toISOString().slice(0, 16).replace('T', ' ')
  return `This daily game's secret is published at ${when} UTC. Download the record again after that.`
}

function describe(fault: Fault, record: GameRecord): string {
  switch (fault.kind) {
    case 'secret_missing':
      if (awaitsSecret(record)) return describeWait(record)
      return 'The record has no secret, so its dice cannot be checked. Download it once the game is over.'
    case 'commitment':
      return 'The secret does not match the commitment.'
    case 'result':
      return 'The final scores or the winner do not follow from the moves.'
    case 'throw':
      return `Move ${fault.move + 1}: the throw does not follow from the secret.`
    case 'scoring':
      return `Move ${fault.move + 1}: its player, dice or points do not follow from the rules.`
    case 'illegal':
      return `Move ${fault.move + 1}: the rules do not allow it.`
  }
}

async function readJson(file: string): Promise<unknown> {
  const text = (await readLines(file)).join('\n')
  try {
    return JSON.parse(text.trimEnd())
  } catch (error) {
    const problem = `cannot be read as JSON: ${printable(messageOf(error))}`
    const position = /at position (\d+)/.exec(problem)?.[1]
    if (!position) throw new Failure(`${fileName(file)} ${problem}`)
    throw lineFailure(file, text.slice(0, Number(position)).split('\n').length - 1, `it ${problem}`)
  }
}

function recordIn(json: unknown, source: string): GameRecord {
  const { data, error } = recordSchema.safeParse(json)
  if (data) return data
  throw new Failure(`${source} is not a game's record: ${printable(explain(error))}`)
}

/** Gives the record, and whose word it is. */
async function readRecord(given: string): Promise<[GameRecord, string]> {
  if (!isLink(given)) return [recordIn(await readJson(given), fileName(given)), 'the file']
  const { id, host, text } = await fetchLinked(given)
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    throw new Failure(
      `${host} did not send a record. If it wants you to sign in, download the record from the review.`,
    )
  }
  const record = recordIn(json, `What ${host} sent`)
  if (record.id !== id) throw new Failure(`${host} sent the record of another game.`)
  return [record, `the server at ${host}`]
}

/** `given` is a file, `-` for standard input, or the link of a review. */
export async function verify(given: string): Promise<string> {
  const [record, source] = await readRecord(given)
  const faults = record.over ? verifyRecord(record).map((it) => describe(it, record)) : [UNFINISHED]
  if (faults.length > 0) {
    const more = faults.length > FAULTS_SHOWN ? [`And ${faults.length - FAULTS_SHOWN} more.`] : []
    throw new Failure(['NOT VERIFIED', ...faults.slice(0, FAULTS_SHOWN), ...more].join('\n'))
  }
  const throws = record.moves.filter(({ type }) => type === 'roll').length
  return [
    `Verified: the dice and the scoring. All ${throws} throws follow from the record's secret,`,
    'and every score from its moves and its rules.',
    '',
    ...resultOf(record),
    '',
    `Not checked, and only the word of ${source}:`,
    ...claimsOf(record),
    '',
    COMPARE,
  ].join('\n')
}
