// The adapter from a lone position to the board's props, for the lesson, puzzles and analysis.
import { scoreToBeat, type RuleSet, type VisibleGame } from '@tenk/rules'
import { explainBoard } from '../board/explain.ts'
import { remarkOn } from '../board/notes.ts'
import { turnProps, type BoardProps, type Scene, type ScoreProps } from '../board/props.ts'
import { nameHold } from '../board/wording.ts'
import { t } from '../i18n/index.ts'
import { tellApart } from '../ui/tell-apart.ts'
import { positionWords } from './words/index.ts'

/** The mover is the reader. */
export const namesOf = (players: number) =>
  Array.from({ length: players }, (_, at) =>
    at === 0
      ? positionWords.you
      : players === 2
        ? positionWords.rival
        : positionWords.rivalNumber(at),
  )

export function sceneOf(
  rules: RuleSet,
  game: VisibleGame,
  hold: number[] = [],
  mine = true,
): Scene {
  const names = namesOf(game.scores.length)
  const nameOf = (player: number) => names[player] ?? ''
  return { rules, game, hold, out: [], nameOf, mine, isYou: (player) => player === game.turn }
}

/** `deciding`: Enter has confirmed the hold. */
export function boardOf(scene: Scene, title: string, deciding = false): BoardProps {
  const { rules, game, hold, mine } = scene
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
    caption: deciding && mine ? t.table.rollOrStand : nameHold(rules, game, hold),
  }
  const board = explainBoard(plain, scene)
  // The note on an offer speaks of the mover by name, and here the mover has none.
  return game.offer
    ? { ...board, note: positionWords.offered(game.offer.hand, game.offer.dice) }
    : board
}

export function scoresOf(rules: RuleSet, game: VisibleGame): ScoreProps[] {
  return tellApart(namesOf(game.scores.length)).map((who, at) => ({
    who,
    score: game.scores[at] ?? 0,
    status: '',
    remark: remarkOn(rules, game, at),
    left: false,
    // The board shows the hand, and the rows here are narrow.
    hand: at === game.turn ? 0 : undefined,
  }))
}
