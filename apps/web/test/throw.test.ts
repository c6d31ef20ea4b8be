import { describe, expect, test } from 'vitest'
import { dieSize, middleOf, placesInHand, placesInTray, placesOnFelt } from '../src/board/layout.ts'
import type { Box, Place } from '../src/board/layout.ts'
import { Director, type Stage } from '../src/board/throw/director.ts'
import { STEP_MS, type Pose } from '../src/board/throw/physics.ts'
import { SIDES, turned, UP } from '../src/board/throw/rotation.ts'
import { shakeDetector } from '../src/board/throw/shake.ts'
import { THROW_MS, type Tempo } from '../src/ui/motion.ts'

const PHONE = { left: 8, top: 110, width: 322, height: 200 }
const SEEDS = [...Array(24).keys()]

const right = ({ left, width }: Box) => left + width
const bottom = ({ top, height }: Box) => top + height
const overlap = (a: Box, b: Box) =>
  a.left < right(b) && b.left < right(a) && a.top < bottom(b) && b.top < bottom(a)

function faultsOf(places: Place[], box: Box): Place[] {
  return places.filter((place, at) => {
    const isInside = place.left >= box.left && right(place) <= right(box)
    const isLevel = place.top >= box.top && bottom(place) <= bottom(box)
    const follows = places.slice(0, at).every((it) => it.left < place.left && !overlap(it, place))
    return !(isInside && isLevel && follows && place.size < Math.min(place.width, place.height))
  })
}

describe('where dice lie', () => {
  test.each([
    [280, 68],
    [322, 130],
    [324, 160],
    [324, 400],
    [900, 120],
    [1300, 600],
  ])('they are apart, in order and inside a space of %i by %i', (width, height) => {
    const box = { left: 8, top: 60, width, height }
    for (const marked of [false, true]) {
      const size = dieSize(box, 6, marked)
      for (const count of [1, 2, 3, 4, 5, 6]) {
        const thrown = SEEDS.map((seed) => placesOnFelt(box, count, size, marked, seed))
        const rows = [placesInHand(box, count, size, marked), placesInTray(box, count, marked)]
        const all = [...thrown, ...rows]
        expect(all.filter((places) => places.length !== count)).toEqual([])
        expect(all.flatMap((places) => faultsOf(places, box))).toEqual([])
      }
    }
  })

  test.each([80, 130, 200])('on a phone, %i px of height leave 44 px to tap', (height) => {
    const box = { ...PHONE, height }
    for (const marked of [false, true]) {
      const [place] = placesOnFelt(box, 6, dieSize(box, 6, marked), marked, 1)
      expect(Math.min(place?.width ?? 0, place?.height ?? 0)).toBeGreaterThanOrEqual(44)
    }
  })
})

function stageOf(faces: number[], seed: number, tempo: Tempo = 'full'): Stage {
  const size = dieSize(PHONE, 6, false)
  const dice = placesOnFelt(PHONE, faces.length, size, false, seed).map((place, at) => {
    const face = faces[at] ?? 0
    return { face, place, moves: true, scores: face === 1 || face === 5 }
  })
  return { dice, area: PHONE, size, motion: 'tumbling', tempo, seed, since: 0 }
}
const show = (stage: Stage) => new Director().direct(stage)

/** How nearly each face points up, from -1 to 1. */
const uprightness = ({ rotation }: Pose) =>
  SIDES.map((side) => turned(turned(UP, side), rotation)[2])
const gap = (a: Pose, b: Pose) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z)

describe('a throw', () => {
  const FACES = [3, 1, 6, 2, 5, 4]

  test.each(['brisk', 'full', 'late'] as const)('ends flat on the given faces (%s)', (tempo) => {
    for (const seed of SEEDS) {
      const stage = stageOf(FACES, seed, tempo)
      for (const { at, poses } of show(stage).films) {
        const [rest, place] = [poses.at(-1), stage.dice[at]?.place]
        if (!rest || !place) throw new Error('A die is missing.')
        expect(uprightness(rest)[(FACES[at] ?? 0) - 1]).toBeCloseTo(1)
        expect(gap(rest, { ...rest, z: 0, x: middleOf(place).x / stage.size })).toBeCloseTo(0)
        expect(rest.y * stage.size).toBeCloseTo(middleOf(place).y)
        expect((poses.length - 1) * STEP_MS).toBeLessThanOrEqual(THROW_MS[tempo])
      }
    }
  })

  test('repeats for its seed, and its sounds say nothing of its faces', () => {
    expect(show(stageOf(FACES, 1))).toEqual(show(stageOf(FACES, 1)))
    expect(show(stageOf(FACES, 1)).hits).not.toEqual(show(stageOf(FACES, 2)).hits)
    expect(show(stageOf(FACES, 1)).hits).toEqual(show(stageOf([2, 2, 3, 3, 4, 6], 1)).hits)
  })

  test('has dice that knock together, and never pass through each other on the felt', () => {
    const shows = SEEDS.map((seed) => show(stageOf(FACES, seed)))
    const knocking = shows.filter(({ hits }) => hits.some(({ on }) => on === 'die'))
    expect(knocking.length).toBeGreaterThan(SEEDS.length * 0.8)
    const gaps = shows.flatMap(({ films }) =>
      films.flatMap(({ poses }, index) =>
        films.slice(0, index).flatMap((other) =>
          poses.flatMap((pose, step) => {
            const near = other.poses[step] ?? other.poses.at(-1)
            return near && step * STEP_MS > THROW_MS.full * 0.4 ? gap(pose, near) : []
          }),
        ),
      ),
    )
    expect(Math.min(...gaps)).toBeGreaterThan(0.9)
  })

  test('is heard when a die is on the felt, and not in the air', () => {
    for (const seed of SEEDS) {
      const { films, hits } = show(stageOf([4], seed))
      const thuds = hits.filter(({ on }) => on === 'felt')
      const heights = thuds.map(({ ms }) => films[0]?.poses[ms / STEP_MS]?.z ?? NaN)
      expect(thuds).toHaveLength(4)
      expect(Math.max(...heights)).toBeLessThan(0.37)
    }
  })

  test('with much at stake, keeps the die that decides on a corner until the end', () => {
    for (const seed of SEEDS) {
      const { films } = show(stageOf([2, 5, 3], seed, 'late'))
      expect(films.map(({ landsAt }) => landsAt > THROW_MS.full)).toEqual([false, true, false])
      const spinning = films[1]?.poses.slice(THROW_MS.full / STEP_MS, -400 / STEP_MS) ?? []
      expect(spinning.length).toBeGreaterThan(15)
      expect(Math.max(...spinning.flatMap(uprightness))).toBeLessThan(0.8)
    }
  })

  test.each([0, 50, 4000])('goes on from the hand when the answer takes %i ms', (wait) => {
    const director = new Director()
    const thrown = stageOf(FACES, 2)
    const lay = stageOf([1, 1, 2, 2, 3, 3], 1)
    director.direct({ ...lay, motion: undefined, since: -1000 })
    const { loops } = director.direct({ ...lay, motion: 'shaking', since: -1 - wait })
    expect(loops?.()).toHaveLength(6)
    for (const { poses } of loops?.() ?? []) {
      // No face stays on top, or the dice would seem to have landed.
      const tops = poses.map((pose) => uprightness(pose).findIndex((up) => up > 0.9))
      for (const face of SIDES.keys())
        expect(tops.filter((top) => top === face).length).toBeLessThan(poses.length / 3)
    }
    for (const { poses } of director.direct(thrown).films) {
      const strides = poses.slice(1).map((pose, step) => gap(pose, poses[step] ?? pose))
      expect(Math.max(...strides)).toBeLessThan(1.5)
    }
  })
})

describe('a shake', () => {
  /** How many shakes are felt in three seconds of readings, sixty a second. */
  function shakesIn(reading: (seconds: number) => number): number {
    const isShake = shakeDetector()
    const times = Array.from({ length: 180 }, (_, index) => index / 60)
    return times.filter((time) => isShake([1, reading(time), 0.5], time * 1000)).length
  }
  const wave = (hertz: number, size: number) => (time: number) =>
    size * Math.sin(2 * Math.PI * hertz * time)

  test.each([
    ['a shake that goes on', wave(4, 22), 1],
    ['two shakes', (time: number) => (time < 1 || time > 2 ? wave(5, 20)(time) : 0), 2],
    ['a walk', wave(2, 8), 0],
    ['a run', (time: number) => Math.max(-9.8, wave(3, 35)(time)), 0],
    ['a swinging arm', wave(1.4, 18), 0],
    ['a phone that is dropped', (time: number) => (time < 0.08 ? wave(12, 60)(time) : 0), 0],
  ])('%s', (_, reading, shakes) => {
    expect(shakesIn(reading)).toBe(shakes)
  })
})
