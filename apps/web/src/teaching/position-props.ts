// The adapter from a lone position to the board's props, for the lesson, puzzles and analysis.
import { bankVerdict, choiceFor, scoreToBeat, type RuleSet, type VisibleGame } from '@tenk/rules'
import { houseWording } from '../board/house-rules/house-wording.ts'
import type { BoardProps, ButtonsProps, ScoreProps } from '../board/props.ts'
import { turnProps } from '../board/turn-props.ts'
import { bankButton, rollButton, type Scene } from '../board/wording.ts'
import { t } from '../i18n/index.ts'
import { positionWords } from './words/index.ts'
import { tellApart } from '../ui/tell-apart.ts'

/** The mover is the reader. */
export const namesOf = (players: number) =>
  Array.from({ length: players }, (_, at) =>
    at === 0
      ? positionWords.you
      : players === 2
        ? positionWords.rival
        : positionWords.rivalNumber(at),
  )

function sceneOf(rules: RuleSet, game: VisibleGame, hold: number[]): Scene {
  const names = namesOf(game.scores.length)
  const nameOf = (player: number) => names[player] ?? ''
  return { rules, game, hold, out: [], nameOf, mine: true, nameless: true }
}

export function boardOf(
  rules: RuleSet,
  game: VisibleGame,
  hold: number[],
  title: string,
): BoardProps {
  const turn = turnProps(rules, game, hold)
  const toBeat = scoreToBeat(game, [])
  const plain: BoardProps = {
    // A position does not say which dice were kept earlier, so only its throw is shown.
    turn: { ...turn, dice: turn.dice.slice(0, game.dice.length || rules.dice) },
    heading: {
      title,
      goal: toBeat === null ? t.table.target(rules.target) : t.table.toBeat(toBeat),
      urgent: toBeat !== null,
    },
    caption: houseWording.nameHold(rules, game, hold),
  }
  const board = houseWording.explainBoard(plain, sceneOf(rules, game, hold))
  // The note on an offer speaks of the mover by name, and here the mover has none.
  return game.offer
    ? { ...board, note: positionWords.offered(game.offer.hand, game.offer.dice) }
    : board
}

export function buttonsOf(rules: RuleSet, game: VisibleGame, hold: number[]): ButtonsProps {
  const choice = choiceFor(rules, game, hold)
  const verdict =
    typeof choice?.bank === 'number' ? bankVerdict(rules, game, [], choice.bank) : null
  const plain = {
    roll: rollButton(rules, game, choice),
    bank: bankButton(game, choice, houseWording.whyNoBank(rules, game, choice), verdict),
  }
  return houseWording.explainButtons(plain, sceneOf(rules, game, hold))
}

export function scoresOf(rules: RuleSet, game: VisibleGame): ScoreProps[] {
  return tellApart(namesOf(game.scores.length)).map((who, at) => ({
    who,
    score: game.scores[at] ?? 0,
    status: '',
    remark: houseWording.remarkOn(rules, game, at),
    left: false,
    // The board shows the hand, and the rows here are narrow.
    hand: at === game.turn ? 0 : undefined,
  }))
}
