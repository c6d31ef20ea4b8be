import { scoreToBeat, type RuleField } from '@tenk/rules'
import { locale, t } from '../i18n/index.ts'
import {
  noteOnOffer,
  noteOnTakingOver,
  notesOnBust,
  notesOnTurn,
  stillNeeded,
  withoutLimit,
} from './notes.ts'
import { scoringPositions } from './picking.ts'
import type { BoardProps, HeadingProps, Scene, TurnProps } from './props.ts'

/** The rules that have notes. Under any of them the line keeps its room, so the dice stay put. */
const WITH_NOTES: RuleField[] = [
  'noScore',
  'lastPair',
  'addToSets',
  'confirmSets',
  'exactFinish',
  'equalTurns',
  'bustPenalty',
  'blankPenalty',
  'takeOver',
]

function noteOf(scene: Scene): string {
  if (scene.phase === 'tumbling') return ''
  const next = scene.phase === 'ended' ? noteOnOffer(scene) : notesOnTurn(scene)[0]
  return notesOnBust(scene).join(' ') || next || noteOnTakingOver(scene)
}

function headingOf({ heading, mood }: BoardProps, scene: Scene): HeadingProps {
  const { rules, game, hold, last, phase } = scene
  const explained = { ...heading }
  if (mood === 'bust' && last?.penalty) {
    Object.assign(explained, { title: t.house.penalty.title(last.penalty), loud: true })
  }
  if (rules.exactFinish) {
    const toGo = phase === 'ended' ? [] : [t.house.exact.toGo(stillNeeded(rules, game, hold))]
    explained.goal = [t.house.exact.goal(rules.target), ...toGo].join(' · ')
  }
  return explained
}

/** Some of the usual captions are untrue under a house rule. */
function captionOf({ caption, heading }: BoardProps, scene: Scene): string {
  const { rules, game, out, last, phase } = scene
  // In a replay, the penalty has taken the title that told whose bust it was.
  if (last?.penalty && phase === 'ended') return caption || heading.title
  const toBeat = scoreToBeat(game, out) ?? 0
  if (rules.equalTurns && caption === t.moment.finalRoundWhy(toBeat)) {
    return t.house.equalTurns.caption(toBeat)
  }
  return caption === t.moment.hotDiceWhy && (rules.lastPair || rules.noScore)
    ? t.house.allAgain
    : caption
}

function turnOf({ turn }: BoardProps, { rules, game, phase }: Scene): TurnProps {
  const { offer } = game
  if (offer && phase !== 'ended') {
    const dice = turn.dice.map((die, at): typeof die =>
      offer.waiting.includes(at) ? { face: offer.faces?.[at] ?? null, state: 'waiting' } : die,
    )
    return { ...turn, dice, tray: `${t.house.offer.tray} ${locale.format.num(offer.hand)}` }
  }
  const scoring = rules.exactFinish ? scoringPositions(withoutLimit(rules), game) : []
  const dice = turn.dice.map((die, at) =>
    die.state === 'idle' && scoring.includes(at) ? { ...die, remark: t.house.exact.die } : die,
  )
  return { ...turn, dice }
}

/** The board with what the house rules add to it. Under the other rules it is the same board. */
export function explainBoard(board: BoardProps, scene: Scene): BoardProps {
  const hasNotes = WITH_NOTES.some((field) => scene.rules[field])
  if (!hasNotes) return board
  return {
    ...board,
    turn: turnOf(board, scene),
    heading: headingOf(board, scene),
    caption: captionOf(board, scene),
    note: noteOf(scene),
  }
}
