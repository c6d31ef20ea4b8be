import {
  choiceFor,
  positionsInPlay,
  scoreOf,
  type Outcome,
  type PresetName,
  type RuleSet,
  type Turn,
  type VisibleGame,
} from '@tenk/rules'
import type { ShownName } from '../ui/shown-name.ts'
import { onlyHold, scoringPositions } from './picking.ts'
import type { ThrowProps } from './throw/props.ts'

/** A point in a game, as a board shows it. A table, a replay and a lesson each make one. */
export interface Scene {
  rules: RuleSet
  /** The preset that the rules come from, whose players have words and habits of their own. */
  preset?: PresetName
  game: VisibleGame
  hold: number[]
  /** The players who have left. */
  out: readonly number[]
  last?: Outcome | null
  nameOf: (player: number) => string
  /** Whether a player is called "You", which cannot stand in a sentence where a name would. */
  isYou?: (player: number) => boolean
  /** The reader may move. */
  mine?: boolean
  /** While dice tumble, nothing may give them away. An ended turn has no choice left. */
  phase?: 'tumbling' | 'ended'
}

export interface DieProps {
  /** Null for a die that has not been thrown yet. */
  face: number | null
  /** `idle` is in play but cannot score; `waiting` was kept from an earlier throw. */
  state: 'free' | 'idle' | 'held' | 'waiting'
  /** What a screen reader says of it, in place of the usual word on its state. */
  remark?: string
}

/** What the board shows of a turn. `turnProps` makes it from a position. */
export interface TurnProps {
  /** By position. */
  dice: DieProps[]
  /** The points kept from this turn's earlier throws. */
  kept: number
  /** The points of the dice that are held now. */
  held: number
  score: number
  /** What the tray says: whose its dice are, or the target while it is empty. */
  tray?: string
}

export interface HeadingProps {
  title: string
  /** Whose turn it is. */
  who?: ShownName
  /** The title is an exclamation, such as "Bust!". */
  loud?: boolean
  /** What is being played for. An empty one takes no room. */
  goal: string
  /** The goal is that of a final round. */
  urgent?: boolean
}

/** A message on why something was refused, and the die that it was tried on. */
export interface Complaint {
  text: string
  at?: number
}

export interface DiceProps extends ThrowProps {
  /** Marks the dice ROLL, HOLD and WAIT, and names the figures ROLL, HAND and TABLE. */
  tenkWords?: boolean
  /** Tints the felt. `hot` also plays the tune of hot dice. */
  mood?: 'bust' | 'hot' | 'win'
  complaint?: Complaint
  /** Whether the dice can be picked now. */
  live?: boolean
  /** Shows each die's number key, which stays its own when the dice before it go to the tray. */
  showsKeys?: boolean
  /** Makes the dice buttons. It is called even if they are not live, so that it can say why. */
  ondie?: (at: number) => void
}

export interface BoardProps extends Omit<DiceProps, 'complaint' | 'showsKeys' | 'ondie'> {
  turn: TurnProps
  heading: HeadingProps
  /** The line under the figure. */
  caption: string
  /** A sentence under the dice, on a rule that is in play. An empty one keeps its room. */
  note?: string
  clock?: ClockProps
}

export interface ClockProps {
  /** On the scale of `performance.now()`, which a wrong clock cannot upset. Null while stopped. */
  deadline: number | null
  /** The whole allowance. */
  seconds: number
  /** The reader is warned when time is short. */
  warns: boolean
}

/** Roll or Bank. */
export interface ButtonProps {
  label: string
  /** What the move would bring, or why it is off. */
  detail: string
  enabled: boolean
  /** `next` marks the only thing to do, and `warning` a move that loses the game. */
  tone?: 'next' | 'warning'

  /** The move that it makes instead of its usual one. */
  move?: 'takeOver'
}

export type ButtonsProps = Record<'roll' | 'bank', ButtonProps>

export interface ScoreProps {
  who: ShownName
  score: number
  /** A word on how the player stands, such as "away". */
  status: string
  /** A line under the name, such as the busts in a row. */
  remark?: string
  left: boolean
  /** The points of the turn in play. Only the player to move has it. */
  hand?: number
}

/** The scene with its only hold already made. In TenK, the player makes every hold. */
export function withOnlyHold<Shown extends Scene>(scene: Shown): Shown {
  const { rules, preset, game, hold, phase } = scene
  return hold.length > 0 || phase || preset === 'tenk'
    ? scene
    : { ...scene, hold: onlyHold(rules, game) }
}

/** What the board shows of a position in which `hold` is picked. */
export function turnProps(rules: RuleSet, turn: Turn, hold: readonly number[] = []): TurnProps {
  const scoring = scoringPositions(rules, turn)
  const dieAt = (at: number): DieProps => {
    const face = turn.dice[at] ?? null
    if (turn.waiting.includes(at)) return { face, state: 'waiting' }
    if (hold.includes(at)) return { face, state: 'held' }
    return { face, state: face === null || scoring.includes(at) ? 'free' : 'idle' }
  }
  return {
    dice: Array.from({ length: rules.dice }, (_, at) => dieAt(at)),
    kept: turn.hand,
    held: choiceFor(rules, turn, hold)?.points ?? 0,
    score: scoreOf(turn),
  }
}

/** The turn as a bust left it: the dice where they fell, and the points that were lost. */
export function bustTurn(move: Outcome, scores: readonly number[]): Turn {
  const { player, dice, points, thrownAt = [] } = move
  const waiting = positionsInPlay(dice.length, thrownAt)
  return { turn: player, scores, hand: Math.abs(points), dice, waiting }
}
