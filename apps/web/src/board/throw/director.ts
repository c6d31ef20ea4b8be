import { seeded } from '../../device/seeded.ts'
import type { Hit } from '../../device/sounds.ts'
import { THROW_MS, type Tempo } from '../../ui/motion.ts'
import { middleOf, type Box, type Place } from '../layout.ts'
import type { Film } from './keyframes.ts'
import { HAND_MS, inHand, simulate, STEP_MS, type Pose } from './physics.ts'
import type { ThrowProps } from './props.ts'
import { lying } from './rotation.ts'

interface Actor {
  face: number | null
  place: Place
  /** It is in the hand, or being thrown. */
  moves: boolean
  scores: boolean
}

/** The felt at one moment, in pixels. */
export interface Stage {
  dice: Actor[]
  area: Box
  size: number
  motion: ThrowProps['motion']
  tempo: Tempo
  seed: number
  /** When this motion began, on the scale of `performance.now()`. */
  since: number
}

interface Show {
  films: Film[]
  /** Gives what is played over and over once the films have ended. */
  loops?: () => Film[]
  hits: Hit[]
}

/** Most answers come within this time, so the dice seldom need to go round again. */
const USUAL_WAIT_MS = 400

const yawOf = ({ tilt }: Place) => (tilt * Math.PI) / 180
const stepsOver = (ms: number, from = 0) =>
  Array.from({ length: Math.round(ms / STEP_MS) + 1 }, (_, step) => from + step * STEP_MS)

/** The die that lands late is one that scores, if any does, so that the others settle least. */
function lastToLand(dice: Actor[], seed: number): number {
  const scoring = dice.flatMap(({ scores }, index) => (scores ? index : []))
  const among = scoring.length > 0 ? scoring : [...dice.keys()]
  return among[Math.floor(seeded(seed)() * among.length)] ?? 0
}

/** Joins each motion to the one before it: from the felt to the hand, and from there to rest. */
export class Director {
  private last: Stage | undefined
  /** The dice as they lay before they were picked up. */
  private lay: Actor[] = []
  /** How long they had been in the hand when this motion began. */
  private shaken = 0

  direct(stage: Stage): Show {
    this.follow(stage)
    const { area, size, motion, tempo, seed } = stage
    const cast = stage.dice.flatMap((die, at) => (die.moves ? { ...die, at } : []))
    if (!motion || cast.length === 0) return { films: [], hits: [] }

    const inDice = ({ x, y }: { x: number; y: number }) => ({ x: x / size, y: y / size })
    const hand = inDice({
      x: middleOf(area).x + size * 0.3,
      y: area.top + area.height + size * 0.75,
    })
    const held = (ms: number, from: number) =>
      cast.map((die, index): Film => {
        const { face, place } = this.lay[die.at] ?? die
        const rotation = lying(face ?? 1 + (die.at % 6), yawOf(place))
        const start: Pose = { ...inDice(middleOf(place)), z: 0, rotation }
        const times = stepsOver(ms, from)
        const small = 1 - place.size / size
        return {
          at: die.at,
          poses: times.map((time) => inHand(start, hand, index, cast.length, time)),
          growth: times.map((time) => 1 - small * Math.max(0, 1 - time / HAND_MS.gather)),
          landsAt: Infinity,
        }
      })
    if (motion === 'shaking') {
      const loops = () => held(HAND_MS.round, USUAL_WAIT_MS)
      return { films: held(USUAL_WAIT_MS, 0), loops, hits: [] }
    }

    // An answer that comes at once still lets the dice reach the hand first.
    const windUp = Math.round(Math.max(0, HAND_MS.gather - this.shaken) / STEP_MS) * STEP_MS
    const leads = held(windUp, this.shaken)
    const isLate = tempo === 'late'
    const { flights, hits } = simulate({
      dice: cast.flatMap(({ face, place }, index) => {
        const from = leads[index]?.poses.at(-1)
        return from ? { from, to: inDice(middleOf(place)), yaw: yawOf(place), face: face ?? 1 } : []
      }),
      rails: [area.left / size, (area.left + area.width) / size],
      ms: THROW_MS[isLate ? 'full' : tempo] - windUp,
      late: isLate ? { index: lastToLand(cast, seed), ms: THROW_MS.late - windUp } : undefined,
      seed,
    })
    return {
      films: leads.map((lead, index) => ({
        ...lead,
        poses: [...lead.poses, ...(flights[index]?.poses.slice(1) ?? [])],
        landsAt: windUp + (flights[index]?.landsAt ?? 0),
      })),
      hits: hits.map((hit) => ({ ...hit, ms: hit.ms + windUp })),
    }
  }

  private follow(stage: Stage): void {
    const { last } = this
    this.last = stage
    if (!last || last.since === stage.since) return
    this.shaken = last.motion === 'shaking' ? stage.since - last.since : 0
    if (last.motion !== 'shaking') this.lay = last.dice
  }
}
