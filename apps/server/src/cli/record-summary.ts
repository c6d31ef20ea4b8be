import {
  isDaily,
  ALL_RULE_FIELDS,
  changedFields,
  fitsIn,
  MAX_NAME_GRAPHEMES,
  PRESET_NAMES,
  replay,
  ruleValue,
  type GameRecord,
  type RuleSet,
} from '@tenk/rules'
import { printable } from '../lib/printable.ts'

const FIELDS_PER_LINE = 3

/** In quotes and no longer than a real name, so that it cannot pass for our own words. */
function quotedName({ players }: GameRecord, player: number): string {
  const name = players[player] ?? ''
  const shown = fitsIn(name, MAX_NAME_GRAPHEMES) ? name : `${name.slice(0, MAX_NAME_GRAPHEMES)}…`
  return printable(JSON.stringify(shown))
}

const numbered = (player: number) => `player ${player + 1}`

function playerLines(record: GameRecord): string[] {
  return record.scores.map((score, player) => {
    const did = (type: string) =>
      record.moves.some((it) => it.type === type && it.player === player)
    const headStart = record.headStarts?.[player]
    const notes = [
      headStart && `head start of ${headStart.toLocaleString('en')}`,
      did('join') && 'joined late',
      did('quit') && 'quit',
    ]
    const noted = notes.some(Boolean) ? ` (${notes.filter(Boolean).join(', ')})` : ''
    return `${score.toLocaleString('en').padStart(9)}  ${numbered(player)}${noted}`
  })
}

function nameLines(record: GameRecord): string[] {
  return record.scores.map((_, player) => {
    const level = record.bots?.[player]
    return `  ${numbered(player)} is ${quotedName(record, player)}${level ? ` (${level} bot)` : ''}`
  })
}

function winnerLine(record: GameRecord): string {
  const last = record.moves.at(-1)?.type
  const winner = record.winner === null ? 'nobody' : numbered(record.winner)
  const how =
    last === 'quit'
      ? ', after a player quit'
      : last === 'end'
        ? ', as the game was ended early'
        : ''
  return `Winner: ${winner}${how}`
}

function ruleLines(rules: RuleSet): string[] {
  const preset = PRESET_NAMES.find((name) => changedFields(rules, name).length === 0)
  const fields = ALL_RULE_FIELDS.map((field) =>
    printable(`${field}=${JSON.stringify(ruleValue(rules, field))}`),
  )
  const lines = [`Rules: ${preset ?? 'house rules'}`]
  while (fields.length > 0) lines.push(`  ${fields.splice(0, FIELDS_PER_LINE).join('  ')}`)
  return lines
}

function dailyLines(record: GameRecord): string[] {
  if (!isDaily(record)) return []
  const turns = replay(record).moves.at(-1)?.after.place?.turn ?? 0
  return [`Turns played: ${turns}`]
}

/** What follows from a record's moves. It has no names, since nothing ties a name to a move. */
export const resultOf = (record: GameRecord): string[] => [
  'Scores:',
  ...playerLines(record),
  winnerLine(record),
  ...dailyLines(record),
]

/** What a record only says, for a reader to compare with the game that they remember. */
export const claimsOf = (record: GameRecord): string[] => [
  'Names:',
  ...nameLines(record),
  ...(isDaily(record) ? [`The daily game of ${record.date}`] : []),
  ...(record.headStarts ? [`Head starts: ${record.headStarts.join(', ')}`] : []),
  `Commitment: ${record.fairness.commitment}`,
  ...ruleLines(record.rules),
]
