import { isAsGood, type Advice } from '@tenk/protocol'
import { choiceMade, facesAt, type RuleSet, type VisibleGame } from '@tenk/rules'
import type { BoardMove } from '../../board/controls.svelte.ts'
import { t } from '../../i18n/index.ts'
import { sheetWords } from '../../i18n/sheets.ts'
import { positionWords } from '../../teaching/words/index.ts'

export interface Judged {
  right: boolean
  /** The choice to set against the best, as an index into the advice. 0 if there is no other. */
  other: number
}

/** The advice lists holds of the same faces once, so a move is found by its faces. */
export function judge(
  { choices, reasons = [] }: Advice,
  dice: readonly number[],
  move: BoardMove,
  tempting?: number,
): Judged | null {
  const facesOf = (hold: number[]) => facesAt(dice, hold).sort().join()
  const at = choices.findIndex(
    ({ hold, then, takeOver }) =>
      then === move.type && takeOver === move.takeOver && facesOf(hold) === facesOf(move.hold),
  )
  const [best, made] = [choices[0], choices[at]]
  if (!best || !made) return null
  // The first reason names the best choice's nearest rival.
  const others = reasons.map(({ other }) => JSON.stringify(other))
  const rival = Math.max(others.indexOf(others[0] ?? '', 1), 0)
  return { right: isAsGood(made, best), other: at || (tempting ?? rival) }
}

type Advised = Advice['choices'][number]

function figuresOf(rules: RuleSet, game: VisibleGame, advised: Advised) {
  const { hand = 0, diceLeft = 0, bank } = choiceMade(rules, game, advised) ?? {}
  return { hand, dice: diceLeft || rules.dice, banked: typeof bank === 'number' ? bank : 0 }
}

/** A move as its button names it, which leaves out the dice that it keeps. */
export function nameOf(rules: RuleSet, game: VisibleGame, advised: Advised): string {
  const { hand, dice, banked } = figuresOf(rules, game, advised)
  if (advised.takeOver) return sheetWords.coach.takeOver(hand)
  if (advised.then === 'roll') return t.table.roll(dice)
  return banked > 0 ? t.table.bank(banked) : t.table.stop.yes
}

/** What the best move does that the one made did not. */
export function betterThan(rules: RuleSet, game: VisibleGame, best: Advised, made: Advised) {
  if (made.takeOver) return positionWords.puzzle.afresh
  const [faces, kept] = [facesAt(game.dice, best.hold).sort(), facesAt(game.dice, made.hold).sort()]
  if (faces.join() === kept.join()) return nameOf(rules, game, best)

  const countIn = (among: number[], face: number) => among.filter((it) => it === face).length
  const keptMore = faces.every((face) => countIn(faces, face) <= countIn(kept, face))
  const keep = positionWords.puzzle.keep(faces, keptMore)
  if (best.then === made.then) return keep
  const { dice, banked } = figuresOf(rules, game, best)
  return best.then === 'roll'
    ? positionWords.puzzle.andRoll(keep, dice)
    : positionWords.puzzle.andBank(keep, banked)
}
