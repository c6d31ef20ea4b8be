/** As in CSS: x runs to the right, y down the screen, and z up from the felt. */
export type Vector = readonly [x: number, y: number, z: number]
/** A unit quaternion. */
export type Rotation = readonly [x: number, y: number, z: number, w: number]

export const UP: Vector = [0, 0, 1]

export function about([x, y, z]: Vector, radians: number): Rotation {
  const scale = Math.sin(radians / 2) / Math.hypot(x, y, z)
  return [x * scale, y * scale, z * scale, Math.cos(radians / 2)]
}

/** The first rotation, and after it the second. */
export const chain = ([x, y, z, w]: Rotation, [a, b, c, d]: Rotation): Rotation => [
  d * x + a * w + b * z - c * y,
  d * y - a * z + b * w + c * x,
  d * z + a * y - b * x + c * w,
  d * w - a * x - b * y - c * z,
]

export const undo = ([x, y, z, w]: Rotation): Rotation => [-x, -y, -z, w]

export function turned(vector: Vector, rotation: Rotation): Vector {
  const [x, y, z] = chain(chain(undo(rotation), [...vector, 0]), rotation)
  return [x, y, z]
}

/** Part of the way from one rotation to another. */
export function between(from: Rotation, to: Rotation, share: number): Rotation {
  const [x, y, z, w] = chain(undo(from), to)
  const sine = Math.hypot(x, y, z)
  if (sine < 1e-9) return to
  return chain(from, about([x, y, z], 2 * Math.atan(sine / w) * share))
}

export function toCss([x, y, z, w]: Rotation): string {
  const sine = Math.hypot(x, y, z)
  const axis = sine < 1e-6 ? UP : [x / sine, y / sine, z / sine]
  const angle = 2 * Math.atan2(sine, w)
  return `rotate3d(${axis.map((part) => part.toFixed(3)).join()},${angle.toFixed(3)}rad)`
}

const QUARTER = Math.PI / 2

/** What takes the top of a cube to each of its faces, from 1 to 6. Opposite ones add up to seven. */
export const SIDES: readonly Rotation[] = [
  about(UP, 0),
  about([0, 1, 0], QUARTER),
  about([1, 0, 0], QUARTER),
  about([1, 0, 0], -QUARTER),
  about([0, 1, 0], -QUARTER),
  about([0, 1, 0], 2 * QUARTER),
]

/** A die that lies flat with `face` on top. */
export const lying = (face: number, yaw: number): Rotation =>
  chain(undo(SIDES[face - 1] ?? about(UP, 0)), about(UP, yaw))
