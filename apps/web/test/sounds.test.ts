import { expect, test } from 'vitest'
import { CUES, render, SAMPLE_RATE } from '../src/device/sounds.ts'

/** Long enough to tell pitches 20 Hz apart. */
const WINDOW = 2048
const PITCHES = Array.from({ length: 300 }, (_, bin) => ((bin + 3) * SAMPLE_RATE) / WINDOW)

/** The power at each pitch, by Goertzel's method. */
function spectrumOf(samples: Float32Array): number[] {
  return PITCHES.map((hertz) => {
    const twist = 2 * Math.cos((2 * Math.PI * hertz) / SAMPLE_RATE)
    let [last, before] = [0, 0]
    for (let at = 0; at < WINDOW; at++) {
      const next = (samples[at] ?? 0) + twist * last - before
      before = last
      last = next
    }
    return last ** 2 + before ** 2 - twist * last * before
  })
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)

/** Over how many pitches the power is spread, in effect. A tone has one or two. */
const breadthOf = (powers: number[]) => sum(powers) ** 2 / sum(powers.map((power) => power ** 2))

/** Of the windows that are loud enough to be heard, the middle one by breadth. */
function usualBreadth(samples: Float32Array): number {
  const spectra = Array.from(
    { length: Math.min(12, Math.ceil(samples.length / WINDOW)) },
    (_, at) => spectrumOf(samples.subarray(at * WINDOW)),
  )
  const loudest = Math.max(...spectra.map(sum))
  const breadths = spectra.filter((powers) => sum(powers) > loudest / 30).map(breadthOf)
  return breadths.sort((a, b) => a - b)[Math.floor(breadths.length / 2)] ?? 0
}

const TONAL = 3

test.each([196, 740, 1319])('a beep of %i Hz counts as a tone', (hertz) => {
  const beep = Float32Array.from(
    { length: SAMPLE_RATE / 4 },
    (_, at) => Math.sin((2 * Math.PI * hertz * at) / SAMPLE_RATE) * Math.exp(-at / 2000),
  )
  expect(usualBreadth(beep)).toBeLessThan(TONAL)
})

test.each(Object.entries(CUES))('%s is heard, is not clipped, and is no tone', (_, hits) => {
  const samples = render(hits, 1)
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)
  expect(peak).toBeGreaterThan(0.1)
  expect(peak).toBeLessThan(0.9)
  expect(usualBreadth(samples)).toBeGreaterThan(TONAL)
})

test('felt thuds low, a die clicks high, and each sounds at its time', () => {
  const middleOf = (on: 'felt' | 'die') => {
    const samples = render([{ ms: 100, on, force: 1 }], 1)
    const start = samples.findIndex((sample) => sample !== 0)
    expect((start / SAMPLE_RATE) * 1000).toBeGreaterThanOrEqual(100)
    expect((start / SAMPLE_RATE) * 1000).toBeLessThan(110)
    const powers = spectrumOf(samples.subarray(start))
    return sum(powers.map((power, bin) => power * (PITCHES[bin] ?? 0))) / sum(powers)
  }
  expect(middleOf('felt')).toBeLessThan(700)
  expect(middleOf('die')).toBeGreaterThan(2000)
})
