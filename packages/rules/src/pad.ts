// A score pad is a list of what happened at a real table. Its scores are always worked out from the
// whole list, so that a correction carries through every later turn.
import { endWithBank, endWithBust, finish, leavesOffer, newGame, type Game } from './game.ts'
import { choiceKeeping, judgePoints, positionAfter, type KeptDice } from './pad-turn.ts'
import { play } from './play.ts'
import type { RuleSet } from './rule-fields.ts'
import { isWinningThrow } from './throws.ts'
import { scoreOf, type BankRefusal } from './turn.ts'

export type PadTurn =
  | ({ type: 'bank' } & KeptDice)
  | ({ type: 'bust'; blank?: boolean } & KeptDice)
  | { type: 'points'; points: number }

export type PadEntry =
  | (PadTurn & { player: number })
  | { type: 'quit'; player: number }
  | { type: 'join' }
  | { type: 'end' }

/**
 * Why a turn brought nothing. `skipped` is an entry that no longer has a place in the game, as when
 * a correction has ended the game before it.
 */
export type PadFault = BankRefusal | 'overshot' | 'no_offer' | 'illegal_hold' | 'skipped'

interface Scored {
  after: Game
  bust?: true
  winningThrow?: true
  fault?: PadFault
}

export interface PadLine extends Scored {
  entry: PadEntry
  before: Game
  /** What it did to its player's score. A penalty is negative. */
  points: number
}

function scoreBank(
  rules: RuleSet,
  game: Game,
  bank: ReturnType<typeof judgePoints> | 'no_offer' | 'illegal_hold',
): Scored {
  if (bank === 'overshot')
    return { after: endWithBust(rules, game, false), bust: true, fault: bank }
  if (typeof bank === 'string') return { after: endWithBank(rules, game, 0), fault: bank }
  const after = endWithBank(rules, game, bank)
  return bank === 0 ? { after, fault: 'below_opening' } : { after }
}

function scoreDice(rules: RuleSet, game: Game, { takeOver, kept }: KeptDice): Scored {
  if (takeOver && !game.offer) return scoreBank(rules, game, 'no_offer')
  const lastChoice = (under: RuleSet) => {
    const position = positionAfter(under, game, { takeOver, kept: kept.slice(0, -1) })
    return position && { position, choice: choiceKeeping(under, position, kept.at(-1) ?? []) }
  }
  const { position, choice } = lastChoice(rules) ?? {}
  const faces = kept.at(-1) ?? []
  if (position && faces.length <= position.dice.length && isWinningThrow(rules, faces)) {
    return { after: finish(game, game.turn), winningThrow: true }
  }
  if (!choice) {
    const scores = lastChoice({ ...rules, exactFinish: false })?.choice
    return scoreBank(rules, game, scores ? 'overshot' : 'illegal_hold')
  }
  const scored = scoreBank(rules, game, choice.bank)
  if (scored.fault || !leavesOffer(rules, game, scored.after, choice.hand)) return scored
  const offer = { hand: choice.hand, dice: choice.diceLeft || rules.dice, waiting: [], faces: [] }
  return { after: { ...scored.after, offer } }
}

function score(rules: RuleSet, game: Game, entry: PadEntry): Scored {
  const skipped = { after: game, fault: 'skipped' } as const
  if (entry.type === 'join' || entry.type === 'quit' || entry.type === 'end') {
    const played = play(rules, game, entry, () => [])
    return played.ok ? { after: played.game } : skipped
  }
  if (game.over || entry.player !== game.turn) return skipped
  if (entry.type === 'bank') return scoreDice(rules, game, entry)
  if (entry.type === 'points') return scoreBank(rules, game, judgePoints(rules, game, entry.points))
  return { after: endWithBust(rules, game, entry.blank ?? false), bust: true }
}

/** Scores a pad from its start, at which `players` were in. There is one line for each entry. */
export function scorePad(
  rules: RuleSet,
  { players, starter }: { players: number; starter: number },
  entries: readonly PadEntry[],
): { game: Game; lines: PadLine[] } {
  let game: Game = { ...newGame(players, starter), ...(rules.equalTurns && { starter }) }
  const lines = entries.map((entry) => {
    const before = game
    const scored = score(rules, before, entry)
    game = scored.after
    return {
      ...scored,
      entry,
      before,
      points: scoreOf({ ...game, turn: before.turn }) - scoreOf(before),
    }
  })
  return { game, lines }
}
