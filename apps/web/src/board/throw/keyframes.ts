import { STEP_MS, type Pose } from './physics.ts'
import { SIDES, toCss, turned, undo, UP, type Vector } from './rotation.ts'

/** What one die does, step by step. */
export interface Film {
  at: number
  poses: Pose[]
  /** Its size at each step, as a share of the full one, while it grows from how it lay. */
  growth: number[]
  landsAt: number
}

/** The eye is above the felt and a little in front of it, so a die shows its near side. */
const EYE = { tilt: 'rotateX(7deg)', drop: 0.06, rise: 0.2, zoom: 0.13 }
/** Towards the lamp, which hangs beyond the dice and to the left. */
const LAMP: Vector = [-0.3, -0.42, 0.86]
const DARKEST = 0.5
const NORMALS = SIDES.map((side) => turned(UP, side))
/** Light and shadow need fewer keyframes than the die does. */
const COARSE = 3

/** Shades each side by how it faces the lamp. One that faces straight up is clear, like a die at rest. */
function shadesOf({ rotation }: Pose): number[] {
  const lamp = turned(LAMP, undo(rotation))
  return NORMALS.map((normal) => {
    const light = (normal[0] * lamp[0] + normal[1] * lamp[1] + normal[2] * lamp[2]) / LAMP[2]
    return Math.min(DARKEST, Math.max(0, 1 - light) * 0.32)
  })
}

/** `size` is a die's edge in pixels. Browsers take lists by property faster than lists of frames. */
export function keyframesOf({ poses, growth }: Film, size: number) {
  const last = poses.length - 1
  const steps = poses.map((pose, step) => ({ pose, grown: growth[step] ?? 1, offset: step / last }))
  const few = steps.filter((_, step) => step % COARSE === 0 || step === last)
  const offset = few.map((step) => step.offset)
  const shades = few.map(({ pose }) => shadesOf(pose))
  const put = (x: number, y: number, scale: number) =>
    `translate(${(x * size).toFixed(1)}px,${(y * size).toFixed(1)}px) scale(${scale.toFixed(3)})`

  return {
    duration: last * STEP_MS,
    body: {
      transform: steps.map(({ pose: { x, y, z, rotation }, grown }) => {
        const place = put(x, y + EYE.drop - z * EYE.rise, grown * (1 + z * EYE.zoom))
        return `${place} ${EYE.tilt} ${toCss(rotation)}`
      }),
    },
    shadow: {
      offset,
      transform: few.map(({ pose: { x, y, z }, grown }) =>
        put(x + z * 0.22, y + 0.14 + z * 0.34, grown * (0.9 + Math.min(z, 0.4) * 0.5)),
      ),
      opacity: few.map(({ pose }) => 0.4 / (1 + pose.z * 0.7)),
    },
    shades: NORMALS.map((_, side) => ({ offset, opacity: shades.map((all) => all[side] ?? 0) })),
  }
}
