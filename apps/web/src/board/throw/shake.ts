/** In m/s², without gravity. A body can fall at only 9.8, so no step or jump has this both ways. */
const HARD = 14
/** A shake is this many hard strokes, each against the one before, and each soon after it. */
const STROKES = 4
const STROKE_MS = 250
/** After a shake, the phone must be this long without a stroke before it can be shaken again. */
const CALM_MS = 700

type Acceleration = readonly [x: number, y: number, z: number]

/** Gives a function that takes each reading of the sensor, and says whether it completes a shake. */
export function shakeDetector(): (acceleration: Acceleration, ms: number) => boolean {
  let stroke: Acceleration = [0, 0, 0]
  let [strokes, strokeAt, hardAt] = [0, -Infinity, -Infinity]
  let isSpent = false
  return (acceleration, ms) => {
    const [x, y, z] = acceleration
    if (Math.hypot(x, y, z) < HARD) return false
    if (ms - hardAt > CALM_MS) isSpent = false
    hardAt = ms
    if (ms - strokeAt > STROKE_MS) strokes = 0
    const along = x * stroke[0] + y * stroke[1] + z * stroke[2]
    const isAgainst = along < -0.5 * Math.hypot(x, y, z) * Math.hypot(...stroke)
    if (isSpent || (strokes > 0 && !isAgainst)) return false
    stroke = acceleration
    strokeAt = ms
    isSpent = ++strokes === STROKES
    return isSpent
  }
}

/** Whether shakes can be felt. iOS asks the player, and does so only from a tap. */
export async function allowShaking(): Promise<boolean> {
  if (typeof DeviceMotionEvent === 'undefined') return false
  const sensor = DeviceMotionEvent as { requestPermission?: () => Promise<string> }
  const answer = await sensor.requestPermission?.().catch(() => 'denied')
  return answer !== 'denied'
}
