import type { Game, scorePad } from '@tenk/rules'
import { padWords } from './words/index.ts'
import { isTurn, playerOf, resultOf, turnNumber, type NameOf } from './wording.ts'

type Scored = ReturnType<typeof scorePad>

function turnChanges(before: Scored, after: Scored, corrected: number, nameOf: NameOf): string[] {
  return after.lines.flatMap((line, at) => {
    const old = before.lines[at]
    if (!old || !isTurn(line) || old.fault === 'skipped' || line.fault === 'skipped') return []
    const [was, now] = [resultOf(old), resultOf(line)]
    if (was === now && at !== corrected) return []
    const turn = padWords.turnOf(nameOf(playerOf(line)), turnNumber(after.lines, at))
    return was === now ? padWords.changes.same(turn, now) : padWords.changes.turn(turn, was, now)
  })
}

function endChanges(before: Game, after: Game, nameOf: NameOf): string[] {
  const said = []
  if (before.over && !after.over) said.push(padWords.changes.goesOn)
  if (after.winner !== null && after.winner !== before.winner) {
    said.push(padWords.changes.wins(nameOf(after.winner)))
  }
  if (!after.over && after.closer !== before.closer) {
    said.push(
      after.closer === null
        ? padWords.changes.noFinalRound
        : padWords.changes.closes(nameOf(after.closer)),
    )
  }
  return said
}

const skippedIn = ({ lines }: Scored) =>
  lines.filter((line) => isTurn(line) && line.fault === 'skipped').length

/** All that the correction of one entry has changed, in sentences. */
export function changesBetween(before: Scored, after: Scored, at: number, nameOf: NameOf) {
  const scores = after.game.scores.flatMap((score, player) => {
    const was = before.game.scores[player] ?? 0
    return score === was ? [] : padWords.changes.score(nameOf(player), was, score)
  })
  const skipped = skippedIn(after) - skippedIn(before)
  return [
    ...turnChanges(before, after, at, nameOf),
    ...scores,
    ...endChanges(before.game, after.game, nameOf),
    ...(skipped > 0 ? [padWords.changes.skipped(skipped)] : []),
    ...(skipped < 0 ? [padWords.changes.counted(-skipped)] : []),
  ]
}
