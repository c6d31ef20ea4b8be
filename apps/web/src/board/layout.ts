import { seeded } from '../device/seeded.ts'

/** A rectangle on the board, in pixels. */
export interface Box {
  left: number
  top: number
  width: number
  height: number
}

/** Where a die can be touched, and how it is drawn in the middle of that. */
export interface Place extends Box {
  size: number
  /** In degrees, clockwise. */
  tilt: number
}

/** A place's size, in dice: room for a turned die with its ring, and for a mark below. */
const PLACE = { width: 1.3, height: 1.3, heightWithMark: 1.75 }
const MOST_TILT = 19
/** Dice larger than this give up some of their size for room to scatter. */
const AMPLE_PX = 46
const LARGEST_SHARE = { ofWidth: 0.175, ofHeight: 0.29 }
/** Each die lies at least this share of a place to the right of the one before it. */
const LEAST_STEP = 0.4
/** However large the felt, a throw stays within this many places for each die, and from top to bottom. */
const SPREAD = { perDie: 1.4, down: 3.2 }
const NUDGES_PER_DIE = 30

const tallness = (marked: boolean) => (marked ? PLACE.heightWithMark : PLACE.height)

/** The size at which all `total` dice of a game fit into `area`, in a row or a zigzag. */
export function dieSize({ width, height }: Box, total: number, marked: boolean): number {
  const fit = (across: number, down: number) =>
    Math.min((width / across - 2) / PLACE.width, (height / down - 1) / tallness(marked))
  const share = Math.min(width * LARGEST_SHARE.ofWidth, height * LARGEST_SHARE.ofHeight)
  const largest = Math.max(fit(total, 1), fit((total + 1) / 2, 2))
  return Math.max(1, Math.floor(Math.min(largest, Math.max(share, AMPLE_PX))))
}

/** Where `count` thrown dice come to rest: apart, a little turned, and in order from the left. */
export function placesOnFelt(
  area: Box,
  count: number,
  size: number,
  marked: boolean,
  seed: number,
): Place[] {
  const random = seeded(seed)
  const [width, height] = [Math.ceil(size * PLACE.width), Math.ceil(size * tallness(marked))]
  const across = Math.floor(Math.min(area.width, width * SPREAD.perDie * (count + 1)) - width)
  const down = Math.floor(Math.min(area.height, height * SPREAD.down) - height)

  // They start in a row or a zigzag, which fits, and every nudge that still fits is kept.
  const lane = random() < 0.5 ? 0 : 1
  const spots = Array.from({ length: count }, (_, index) => ({
    x: Math.floor(across * (count > 1 ? index / (count - 1) : 0.5)),
    y: down < height ? Math.floor(down / 2) : ((index + lane) % 2) * down,
  }))
  for (let nudge = 0; nudge < NUDGES_PER_DIE; nudge++) {
    for (const [index, spot] of spots.entries()) {
      const x = spot.x + Math.round((random() - 0.5) * width * 0.6)
      const y = Math.round(random() * down)
      const fits = spots.every((other, at) => {
        const step = (other.x - x) * Math.sign(at - index)
        const isApart = step >= width || Math.abs(other.y - y) >= height
        return at === index || (isApart && step >= width * LEAST_STEP)
      })
      if (fits && x >= 0 && x <= across) Object.assign(spot, { x, y })
    }
  }
  return spots.map(({ x, y }) => ({
    left: area.left + Math.floor((area.width - across - width) / 2) + x,
    top: area.top + Math.floor((area.height - down - height) / 2) + y,
    width,
    height,
    size,
    tilt: Math.round((random() * 2 - 1) * MOST_TILT),
  }))
}

/** Dice that are yet to be thrown wait in a row, at the edge from which they will come. */
export function placesInHand(area: Box, count: number, largest: number, marked: boolean): Place[] {
  const width = Math.floor(Math.min(area.width / count, largest * PLACE.width))
  const size = Math.floor(width / PLACE.width)
  const height = Math.floor(size * tallness(marked))
  const left = area.left + Math.floor((area.width - count * width) / 2)
  return inRow({ left, top: area.top + area.height - height, width, height, size }, count)
}

/** The places of `count` dice from the left of `tray`. */
export function placesInTray(tray: Box, count: number, marked: boolean): Place[] {
  const width = Math.floor(Math.min(tray.width / count, tray.height))
  const size = Math.floor(Math.min(width / 1.2, tray.height * (marked ? 0.54 : 0.7)))
  return inRow({ ...tray, width, size }, count)
}

const inRow = (first: Omit<Place, 'tilt'>, count: number): Place[] =>
  Array.from({ length: count }, (_, index) => ({
    ...first,
    left: first.left + index * first.width,
    tilt: 0,
  }))

export const middleOf = ({ left, top, width, height }: Box) => ({
  x: left + width / 2,
  y: top + height / 2,
})
