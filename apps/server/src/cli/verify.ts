import { readFileSync } from 'node:fs'
import { recordSchema } from '@tenk/protocol'
import { verifyRecord, type Fault, type GameRecord } from '@tenk/rules'
import { explain } from '../lib/explain.ts'
import { codeOf, Failure, messageOf } from '../lib/failure.ts'

function describe(fault: Fault): string {
  switch (fault.kind) {
    case 'secret_missing':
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

function readRecord(file: string): GameRecord {
  let json: unknown
  try {
    // Some editors put a byte order mark first, which `trim` takes off.
    json = JSON.parse(readFileSync(file, 'utf8').trim())
  } catch (error) {
    if (codeOf(error) === 'ENOENT') throw new Failure(`There is no file ${file}.`)
    throw new Failure(`${file} cannot be read as JSON: ${messageOf(error)}`)
  }
  const { data, error } = recordSchema.safeParse(json)
  if (error) throw new Failure(`${file} is not a game's record: ${explain(error)}`)
  return data
}

export function verify(file: string): string {
  const record = readRecord(file)
  const faults = verifyRecord(record)
  if (faults.length > 0) throw new Failure(['NOT VERIFIED', ...faults.map(describe)].join('\n'))
  const throws = record.moves.filter(({ type }) => type === 'roll').length
  return (
    `Verified: all ${throws} throws follow from the secret, and every score from the rules.\n` +
    `The commitment is ${record.fairness.commitment}.`
  )
}
