// A throw, worked out before it is shown. Its end is given: the server's faces, in places that can be
// tapped. So it is simulated backwards, from rest to the hand, and a knock reads the same either way.
// Lengths are in edges of a die, and times in milliseconds.
import { seeded } from '../../device/seeded.ts'
import type { Hit } from '../../device/sounds.ts'
import { about, between, chain, lying, turned, undo, UP } from './rotation.ts'
import type { Rotation, Vector } from './rotation.ts'

export interface Point {
  x: number
  y: number
}

export interface Pose extends Point {
  /** How much higher its middle is than at rest. */
  z: number
  rotation: Rotation
}

export interface Toss {
  /** Where each die leaves the hand, and how it comes to rest. `yaw` is in radians. */
  dice: { from: Pose; to: Point; yaw: number; face: number }[]
  /** The felt's left and right edges. */
  rails: [number, number]
  /** When the dice are at rest. */
  ms: number
  /** This die spins on a corner after the others have landed, and falls at `ms`. */
  late?: { index: number; ms: number }
  seed: number
}

export interface Flight {
  /** One for each step. The last is at rest. */
  poses: Pose[]
  /** From then on, its face can be read. */
  landsAt: number
}

export const STEP_MS = 20
/** Two dice touch when their middles are this far apart. */
const REACH = 1.2
/** When a die touches the felt, as shares of the time that it travels, and how high it then hops. */
const BOUNCES = [
  { at: 0.24, height: 1.05, force: 1 },
  { at: 0.53, height: 0.38, force: 0.6 },
  { at: 0.72, height: 0, force: 0.35 },
]
const HIGHEST_ARC = 0.5
/** A corner catches the felt, and turns the die off its course by up to this angle. */
const SWERVE = 0.9
const ROCK = { steps: 4, radians: 0.16 }
/** In radians a step, when it leaves the hand and as it tips on to its face. */
const SPIN = { first: 0.5, last: 0.2 }
const ON_CORNER = Math.acos(1 / Math.sqrt(3))
const FALL_STEPS = 11
const ATTEMPTS = 8

/** A die's way across the felt, seen from above. The lists are by step. */
interface Track {
  die: Toss['dice'][number]
  bounces: number[]
  /** The steps at which it reaches its place, and at which it lies still. */
  arrives: number
  rests: number
  isLate: boolean
  points: Point[]
  /** Where it came from, as an angle. */
  headings: number[]
}

const stepsIn = (ms: number) => Math.floor(ms / STEP_MS)
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y)
const bearing = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x)
const signed = (angle: number) => Math.atan2(Math.sin(angle), Math.cos(angle))
const clamp = (value: number, most: number) => Math.max(-most, Math.min(most, value))
const mix = (from: number, to: number, share: number) => from + (to - from) * share

/** Runs the dice back from their places to their first bounces. The lower its `cost`, the better. */
function trace({ dice, rails, ms, late }: Toss, random: () => number) {
  const movers = dice.map((die, index) => {
    const isLate = index === late?.index
    const arrives = Math.round((stepsIn(ms) - ROCK.steps) * mix(0.8, 1, random()))
    const bounces = BOUNCES.map(({ at }) => Math.round(arrives * (at + (random() - 0.5) * 0.08)))
    const rests = isLate ? stepsIn(late.ms) : arrives + ROCK.steps
    const track: Track = { die, bounces, arrives, rests, isLate, points: [], headings: [] }
    // It ends by tipping over one of its four edges.
    const edge = (bearing(die.to, die.from) - die.yaw) / (Math.PI / 2) + (random() - 0.5) * 1.8
    const heading = die.yaw + (Math.round(edge) * Math.PI) / 2
    const speed = (distance(die.to, die.from) * 0.7 + 0.9) / arrives
    return { track, heading, speed, ...die.to }
  })
  const hits: Hit[] = []
  let cost = 0

  for (let step = stepsIn(ms); step >= 0; step--) {
    const down = movers.filter(({ track }) => step >= (track.bounces[0] ?? 0))
    for (const mover of down) {
      const { track } = mover
      track.points[step] = { x: mover.x, y: mover.y }
      track.headings[step] = mover.heading
      if (step > track.arrives) continue
      const offCourse = signed(bearing(mover, track.die.from) - mover.heading)
      if (step === track.bounces[0]) cost += offCourse ** 2
      if (track.bounces.includes(step)) mover.heading += clamp(offCourse + random() - 0.5, SWERVE)

      const force = 1 - (0.7 * step) / track.arrives
      const glance = (normal: number, on: Hit['on']) => {
        if (Math.cos(mover.heading - normal) <= 0) return
        mover.heading = 2 * normal + Math.PI - mover.heading
        const ms = step * STEP_MS
        if (!hits.some((hit) => hit.ms === ms && hit.on === on)) hits.push({ ms, on, force })
      }
      if (mover.x < rails[0] + REACH / 2) glance(Math.PI, 'wood')
      if (mover.x > rails[1] - REACH / 2) glance(0, 'wood')
      for (const other of down) {
        const gap = distance(mover, other)
        if (other === mover || gap >= REACH) continue
        glance(bearing(mover, other), 'die')
        cost += Math.max(0, 1 - gap) * 20
      }
      mover.x += Math.cos(mover.heading) * mover.speed * force * 1.5
      mover.y += Math.sin(mover.heading) * mover.speed * force * 1.5
    }
  }
  const knocks = hits.filter(({ on }) => on === 'die').length
  return { tracks: movers.map(({ track }) => track), hits, cost: cost - Math.min(knocks, 3) }
}

/** The axis about which a die rolls that comes from `heading`. */
const axle = (heading: number, twist = 0): Vector => [Math.sin(heading), -Math.cos(heading), twist]

/** How a die that has reached its place is turned, `left` steps before it lies still. */
function settling({ die, isLate, headings, arrives }: Track, left: number): Rotation {
  const rock = Math.sin((Math.PI * Math.min(left, ROCK.steps)) / ROCK.steps) * ROCK.radians
  if (!isLate || left <= ROCK.steps)
    return chain(lying(die.face, die.yaw), about(axle(headings[arrives] ?? 0), rock))
  // On a corner it shows three faces alike. It slows, staggers, and falls on to one of them.
  const spun = left - ROCK.steps
  const fall = Math.min(1, spun / FALL_STEPS)
  const lean = ON_CORNER * Math.sin((fall * Math.PI) / 2)
  const stagger = about(axle(spun * 0.55), (fall * 4) / (spun + 8))
  const upright = chain(lying(die.face, 0), about([1, 1, 0], lean))
  return chain(chain(upright, about(UP, die.yaw - spun * (0.08 + spun * 0.0045))), stagger)
}

/** A tilted cube stands on an edge or a corner, which lifts its middle. */
const lift = (rotation: Rotation) =>
  turned(UP, undo(rotation)).reduce((sum, part) => sum + Math.abs(part) / 2, -0.5)

function hop({ bounces }: Track, step: number): number {
  const index = bounces.findLastIndex((at) => at <= step)
  const [from = 0, to] = bounces.slice(index)
  if (to === undefined) return 0
  const share = (step - from) / (to - from)
  return 4 * share * (1 - share) * (BOUNCES[index]?.height ?? 0)
}

function fly(track: Track, twist: number): Flight {
  const { die, bounces, arrives, rests, points, headings } = track
  const [first = 0, , last = 0] = bounces
  const touchdown = points[first] ?? die.to
  const poses: Pose[] = []
  let rotation = settling(track, 0)
  for (let step = rests; step >= 0; step--) {
    if (step >= arrives) rotation = settling(track, rests - step)
    else {
      const heading = headings[step + 1] ?? bearing(touchdown, die.from)
      const spin = mix(SPIN.first, SPIN.last, step / arrives)
      rotation = chain(rotation, about(axle(heading, step < last ? twist : 0), -spin))
    }
    if (step >= first) {
      poses[step] = { ...(points[step] ?? die.to), z: lift(rotation) + hop(track, step), rotation }
      continue
    }
    const share = step / first
    poses[step] = {
      x: mix(die.from.x, touchdown.x, share),
      y: mix(die.from.y, touchdown.y, share),
      z: mix(die.from.z, poses[first]?.z ?? 0, share) + 4 * share * (1 - share) * HIGHEST_ARC,
      rotation: between(die.from.rotation, rotation, Math.min(1, share * 2)),
    }
  }
  return { poses, landsAt: (rests - 2 * ROCK.steps) * STEP_MS }
}

function thudsOf({ bounces, arrives, rests, isLate }: Track): Hit[] {
  const thud = (step: number, force: number): Hit => ({ ms: step * STEP_MS, on: 'felt', force })
  const thuds = bounces.map((step, index) => thud(step, BOUNCES[index]?.force ?? 0))
  const falls = rests - ROCK.steps
  // A spinning die chatters, ever faster as it sinks.
  for (let gap = 2, step = falls - gap; isLate && step > arrives; step -= ++gap)
    thuds.push(thud(step, 0.1 + 0.3 / gap))
  return [...thuds, thud(falls, isLate ? 0.9 : 0.25)]
}

/** The same toss always gives the same throw. Neither its paths nor its sounds depend on the faces. */
export function simulate(toss: Toss): { flights: Flight[]; hits: Hit[] } {
  const random = seeded(toss.seed)
  const { tracks, hits } = Array.from({ length: ATTEMPTS }, () => trace(toss, random)).reduce(
    (best, each) => (each.cost < best.cost ? each : best),
  )
  return {
    flights: tracks.map((track) => fly(track, random() * 2 - 1)),
    hits: [...hits, ...tracks.flatMap(thudsOf)].sort((a, b) => a.ms - b.ms),
  }
}

/** How long dice take from the felt to the hand, and for one round of shaking there. */
export const HAND_MS = { gather: 120, round: 560 }
const HAND = { height: 1.3, spacing: 0.66, stagger: 0.42, shake: 0.13 }

/**
 * The `index`th of `count` dice, `ms` after it was picked up from `start`. It spins about a diagonal,
 * so it never shows one face, however long the answer takes.
 */
export function inHand(start: Pose, hand: Point, index: number, count: number, ms: number): Pose {
  const side = index % 2 === 0 ? 1 : -1
  const gathered = 1 - (1 - Math.min(1, ms / HAND_MS.gather)) ** 2
  const angle = (2 * Math.PI * ms) / HAND_MS.round
  const x = (index - (count - 1) / 2) * HAND.spacing + Math.sin(2 * angle + index) * HAND.shake
  const y = side * HAND.stagger + Math.cos(3 * angle + index * 2) * HAND.shake
  const spun = chain(start.rotation, about([1, side, 0.8], angle))
  return {
    x: mix(start.x, hand.x + x, gathered),
    y: mix(start.y, hand.y + y, gathered),
    z: mix(start.z, HAND.height, gathered),
    rotation: chain(spun, about(axle(index * 2.4), gathered)),
  }
}
