/** A rectangle on the board, in pixels. */
export interface Box {
  left: number
  top: number
  width: number
  height: number
}

/** Where a die can be touched, and how large it is drawn there. */
export interface Place extends Box {
  size: number
}

/** A place's size, in dice: room to tilt sideways, to rise when held, and for a mark below. */
const PLACE = { width: 1.2, widest: 1.42, height: 1.32, heightWithMark: 1.62 }
/** A second row must make the dice this much larger. */
const WORTH_TWO_ROWS = 1.15
/** Dice this large need no second row. */
const AMPLE_PX = 72
/** However few are thrown, a die takes at most this share of the width. */
const LARGEST_SHARE = 0.23

/** The places of `count` dice in the middle of `area`, in one row or two. */
export function placesOnFelt(area: Box, count: number, marked: boolean): Place[] {
  const tall = marked ? PLACE.heightWithMark : PLACE.height
  const sizeIn = (rows: number) =>
    Math.min(
      area.width / Math.ceil(count / rows) / PLACE.width,
      area.height / rows / tall,
      area.width * LARGEST_SHARE,
    )
  const rows = sizeIn(1) < AMPLE_PX && sizeIn(2) > sizeIn(1) * WORTH_TWO_ROWS ? 2 : 1
  const size = Math.floor(sizeIn(rows))
  const columns = Math.ceil(count / rows)
  const width = Math.floor(Math.min(area.width / columns, size * PLACE.widest))
  const height = Math.floor(size * tall)

  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns)
    const inRow = Math.min(columns, count - row * columns)
    return {
      left: Math.round(area.left + (area.width - inRow * width) / 2) + (index % columns) * width,
      top: Math.round(area.top + (area.height - rows * height) / 2) + row * height,
      width,
      height,
      size,
    }
  })
}

/** The places of `count` dice from the left of `tray`. */
export function placesInTray(tray: Box, count: number, marked: boolean): Place[] {
  const { top, height } = tray
  const width = Math.floor(Math.min(tray.width / count, height))
  const size = Math.floor(Math.min(width / PLACE.width, height * (marked ? 0.54 : 0.7)))
  return Array.from({ length: count }, (_, index) => ({
    left: tray.left + index * width,
    top,
    width,
    height,
    size,
  }))
}
