// What a turn that is being entered shows and allows. Every judgement comes from the rules package.
import {
  bustChanceAfter,
  choiceKeeping,
  isBustBlank,
  isWinningThrow,
  judgePoints,
  keeping,
  overshootOf,
  positionAfter,
  scoreOf,
  type Choice,
  type Game,
  type PadTurn,
  type RuleSet,
} from '@tenk/rules'
import type { ButtonProps } from '../../board/props.ts'
import { bankButtonOf, nameHold } from '../../board/wording.ts'
import { t } from '../../i18n/index.ts'
import { parsePoints } from '../../rules/choosing/points.ts'
import { EMPTY_DRAFT, type Draft, type Mode } from './pad-game.ts'
import { padWords } from './words/index.ts'

const MAX_TYPED_POINTS = 99_999

export interface DraftView {
  /** The points of the turn so far. */
  hand: number
  note: string
  /** The note says what is wrong. */
  wrong?: boolean
  /** `stops` is a turn that may end here, but for no points. */
  bank: ButtonProps & { turn?: PadTurn; stops?: boolean }
  /** Absent where points are typed. */
  roll?: ButtonProps & { draft?: Draft }
  /** `asks`: there is a penalty if no die scored, and the players have to say whether one did. */
  bust: { turn: PadTurn & { type: 'bust' }; asks: boolean }
}

/** The table as the draft's last throw finds it. A draft that the rules refuse starts afresh. */
export const positionOf = (rules: RuleSet, game: Game, draft: Draft): Game =>
  positionAfter(rules, game, draft) ?? positionOf(rules, game, EMPTY_DRAFT)

const noBank = (detail: string) => ({ label: t.table.bankPlain, detail, enabled: false })

function bankOf(rules: RuleSet, game: Game, choice: Choice, turn: PadTurn): DraftView['bank'] {
  const { bank } = choice
  const button = bankButtonOf(rules, game, game.out, choice)
  return typeof bank === 'number' ? { ...button, turn, stops: bank === 0 } : button
}

function pointsView(rules: RuleSet, game: Game, typed: string): DraftView {
  const bust = {
    turn: { type: 'bust', kept: [] } as const,
    asks: Boolean(rules.blankPenalty) && scoreOf(game) > 0,
  }
  const points = typed.trim() === '' ? 0 : parsePoints(typed)
  if (points === 0)
    return { hand: 0, note: padWords.typeHint, bank: noBank(padWords.typeFirst), bust }
  const refuse = (note: string) => ({ hand: 0, note, wrong: true, bank: noBank(''), bust })
  if (points === null || !Number.isInteger(points) || points < 0 || points > MAX_TYPED_POINTS) {
    return refuse(padWords.notPoints(MAX_TYPED_POINTS))
  }
  const bank = judgePoints(rules, game, points)
  if (bank === 'overshot') {
    return refuse(t.house.exact.tooMany(scoreOf(game) + points - rules.target, rules.target))
  }
  // The wording takes a choice without a hold for a turn's first throw.
  const choice = { hold: [0], points, hand: points, diceLeft: 1, mayRoll: true, bank }
  const turn = { type: 'points', points } as const
  return { hand: points, note: padWords.typeHint, bank: bankOf(rules, game, choice, turn), bust }
}

function diceView(rules: RuleSet, start: Game, draft: Draft): DraftView {
  const { takeOver, faces } = draft
  const position = positionOf(rules, start, draft)
  const { game, hold } = keeping(position, faces)
  const choice = choiceKeeping(rules, position, faces)
  const kept = [...draft.kept, faces]
  const turn = { type: 'bank', takeOver, kept } as const
  const over = overshootOf(rules, game, hold)
  // Dice that score and are followed by a bust were rolled on from, even if nobody said so.
  const lost = choice ? { takeOver, kept } : { takeOver, kept: draft.kept }
  const blank = isBustBlank(rules, positionAfter(rules, start, lost) ?? position)
  // Few people tap in the dice of a turn that is lost, so the pad takes no penalty unasked.
  const asks = over === 0 && blank !== false && scoreOf(start) > 0
  const bust = { turn: { type: 'bust', ...lost } as const, asks }
  const noRoll = { label: padWords.rollOn, detail: '', enabled: false }

  if (isWinningThrow(rules, faces)) {
    const bank = { label: padWords.wins, detail: '', enabled: true, turn }
    return { hand: position.hand, note: t.moment.fiveOfAKind, bank, roll: noRoll, bust }
  }
  if (!choice) {
    const hint =
      draft.kept.length > 0 || takeOver ? padWords.tapOf(position.dice.length) : padWords.tapHint
    const fault = over > 0 ? t.house.exact.tooMany(over, rules.target) : padWords.noScore
    const note = faces.length > 0 ? fault : hint
    // The first two of three 4s are no mistake.
    const wrong = over > 0 || faces.length === position.dice.length
    return { hand: position.hand, note, wrong, bank: noBank(''), roll: noRoll, bust }
  }
  const name = nameHold(rules, game, hold)
  return {
    hand: choice.hand,
    note: choice.diceLeft === 0 ? `${name} · ${t.moment.hotDice}` : name,
    bank: bankOf(rules, game, choice, turn),
    roll: {
      label: padWords.rollOn,
      detail: t.table.bustChance(bustChanceAfter(rules, game, choice)),
      enabled: choice.mayRoll,
      draft: { ...draft, kept, faces: [] },
    },
    bust,
  }
}

/** `game` is at the start of the turn. */
export const viewOf = (rules: RuleSet, game: Game, draft: Draft, mode: Mode): DraftView =>
  mode === 'dice' ? diceView(rules, game, draft) : pointsView(rules, game, draft.typed)

/** The draft without the last thing that was tapped: a die, Roll on, or taking over. */
export function withoutLast(draft: Draft): Draft {
  const { faces, kept } = draft
  if (faces.length > 0) return { ...draft, faces: faces.slice(0, -1) }
  const last = kept.at(-1)
  return last ? { ...draft, kept: kept.slice(0, -1), faces: last } : { ...draft, takeOver: false }
}

/**
 * A written turn, ready to be changed. Of dice that no longer fit the game, none is offered. Nor are
 * typed points, as the digit keys would add to them.
 */
export function draftOf(rules: RuleSet, game: Game, turn: PadTurn): Draft {
  if (turn.type === 'points') return EMPTY_DRAFT
  const { takeOver, kept } = turn
  const draft = { takeOver, kept: kept.slice(0, -1), faces: kept.at(-1) ?? [], typed: '' }
  const inPlay = positionAfter(rules, game, draft)?.dice.length ?? -1
  return draft.faces.length <= inPlay ? draft : EMPTY_DRAFT
}
