import { STEP_MS, type Pose } from './physics.ts'
import { SIDES, toCss, turned, UP, type Vector } from './rotation.ts'

/** What one die does, step by step. */
export interface Film {
  at: number
  poses: Pose[]
  /** Its size at each step, as a share of the full one, while it grows from how it lay. */
  growth: number[]
  landsAt: number
}

/** The eye is above the felt and a little in front of it, so a die shows its near side. */
const EYE = { tilt: 'rotateX(7deg)', rise: 0.2, zoom: 0.13 }
/** Towards the lamp, which hangs beyond the dice and to the left. */
const LAMP: Vector = [-0.3, -0.42, 0.86]
const DARKEST = 0.5
const NORMALS = SIDES.map((side) => turned(UP, side))
/** Light and shadow need fewer keyframes than the die does. */
const COARSE = 3

/** A side that faces straight up is not shaded at all, like a die at rest. */
function shadeOf(normal: Vector, { rotation }: Pose): number {
  const [x, y, z] = turned(normal, rotation)
  const light = (x * LAMP[0] + y * LAMP[1] + z * LAMP[2]) / LAMP[2]
  return Math.min(DARKEST, Math.max(0, 1 - light) * 0.32)
}

/** `size` is a die's edge in pixels. */
export function keyframesOf({ poses, growth }: Film, size: number) {
  const last = poses.length - 1
  const every = (nth: number, frame: (pose: Pose, grown: number) => Keyframe) =>
    poses.flatMap((pose, step) =>
      step % nth === 0 || step === last
        ? { offset: step / last, ...frame(pose, growth[step] ?? 1) }
        : [],
    )
  const put = (x: number, y: number, scale: number) =>
    `translate(${(x * size).toFixed(1)}px,${(y * size).toFixed(1)}px) scale(${scale.toFixed(3)})`

  return {
    duration: last * STEP_MS,
    body: every(1, ({ x, y, z, rotation }, grown) => ({
      transform: `${put(x, y + 0.06 - z * EYE.rise, grown * (1 + z * EYE.zoom))} ${EYE.tilt} ${toCss(rotation)}`,
    })),
    shadow: every(COARSE, ({ x, y, z }, grown) => ({
      transform: put(x + z * 0.22, y + 0.14 + z * 0.34, grown * (0.9 + Math.min(z, 0.4) * 0.5)),
      opacity: 0.4 / (1 + z * 0.7),
    })),
    shades: NORMALS.map((normal) => every(COARSE, (pose) => ({ opacity: shadeOf(normal, pose) }))),
  }
}
