// Every sound of the game, made of things that strike each other. Each strike is a burst of noise
// in a few wide bands, so nothing has a pitch.
import { seeded } from './seeded.ts'

export const SAMPLE_RATE = 44_100

/** Its middle in hertz, its Q, the milliseconds in which it fades to a third, and its level. */
type Band = readonly [hertz: number, q: number, fade: number, level: number]

interface Material {
  loudness: number
  /** The milliseconds that it takes to swell. */
  attack: number
  bands: Band[]
}

// prettier-ignore
const MATERIALS = {
  // A phone's speaker has nothing below 300 Hz, so even a thud needs its upper bands.
  felt: { loudness: 0.34, attack: 1.2, bands: [[170, 1, 20, 1], [480, 1.2, 11, 0.6], [1200, 1, 4, 0.2]] },
  die: { loudness: 0.62, attack: 0.1, bands: [[1100, 1.5, 3, 0.4], [2700, 4, 4.5, 1], [5200, 3, 2.5, 0.6]] },
  wood: { loudness: 0.5, attack: 0.4, bands: [[290, 3, 20, 1], [720, 3, 13, 0.8], [1800, 2, 5, 0.25]] },
  chip: { loudness: 0.4, attack: 0.1, bands: [[2100, 3, 4, 0.5], [3900, 6, 9, 1], [6800, 5, 6, 0.6]] },
  drum: { loudness: 0.75, attack: 2, bands: [[95, 1.5, 85, 1], [260, 1.2, 50, 0.5], [650, 1, 20, 0.14]] },
  clap: { loudness: 0.24, attack: 0.6, bands: [[1050, 1.6, 11, 1], [2300, 1.2, 8, 0.5]] },
  brush: { loudness: 0.16, attack: 110, bands: [[900, 0.8, 80, 1], [2800, 0.7, 60, 0.5]] },
} satisfies Record<string, Material>

export interface Hit {
  ms: number
  on: keyof typeof MATERIALS
  /** From 0 to 1. */
  force: number
}

const samplesIn = (ms: number) => Math.round((ms * SAMPLE_RATE) / 1000)

/** No two strikes sound alike, so each material has this many takes. */
const TAKES = 6
const takes = new Map<string, Float32Array>()

function strike({ loudness, attack, bands }: Material, random: () => number): Float32Array {
  const swell = samplesIn(attack)
  const sound = new Float32Array(swell + samplesIn(6 * Math.max(...bands.map((band) => band[2]))))
  for (const [hertz, q, fade, level] of bands) {
    // A state-variable filter, whose middle output is the band.
    const tuning = 2 * Math.sin((Math.PI * hertz * (0.85 + random() * 0.3)) / SAMPLE_RATE)
    const decay = Math.exp(-1 / samplesIn(fade))
    let [soft, low, band, envelope] = [0, 0, 0, level / Math.sqrt(tuning * q)]
    for (let at = 0; at < sound.length; at++) {
      const noise =
        (random() * 2 - 1) * (at < swell ? (envelope * at) / swell : (envelope *= decay))
      // Without this, a low band would leave a hiss above it.
      soft += Math.min(1, 2 * tuning) * (noise - soft)
      low += tuning * band
      band += tuning * (soft - low - band / q)
      sound[at] = (sound[at] ?? 0) + band
    }
  }
  const peak = sound.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)
  return sound.map((sample) => (sample * loudness) / peak)
}

function takeOf(on: Hit['on'], take: number): Float32Array {
  const sound = takes.get(on + take) ?? strike(MATERIALS[on], seeded(take))
  takes.set(on + take, sound)
  return sound
}

/** Hits that were given the same time are spread over this long, or they would sound as one. */
const SMEAR_MS = 9
/** Most samples are below this, where squeezing would take time and change nothing. */
const QUIET = 0.03

/** The samples of `hits`, from -1 to 1. */
export function render(hits: readonly Hit[], seed: number): Float32Array<ArrayBuffer> {
  const random = seeded(seed)
  const parts = hits.map(({ ms, on, force }) => ({
    from: samplesIn(ms + random() * SMEAR_MS),
    sound: takeOf(on, Math.floor(random() * TAKES)),
    force,
  }))
  const all = new Float32Array(Math.max(1, ...parts.map(({ from, sound }) => from + sound.length)))
  for (const { from, sound, force } of parts) {
    for (let at = 0; at < sound.length; at++)
      all[from + at] = (all[from + at] ?? 0) + (sound[at] ?? 0) * force
  }
  // Many at once are squeezed, and never clipped.
  for (let at = 0; at < all.length; at++) {
    const sample = all[at] ?? 0
    if (Math.abs(sample) > QUIET) all[at] = Math.tanh(sample)
  }
  return all
}

const at = (on: Hit['on'], force: number, ...times: number[]): Hit[] =>
  times.map((ms) => ({ ms, on, force }))

/** `count` hits at uneven times between `from` and `to`, whose force goes from `first` to `last`. */
function run(on: Hit['on'], count: number, [from, to]: Span, [first, last]: Span): Hit[] {
  const random = seeded(count)
  return Array.from({ length: count }, (_, index) => {
    const share = (index + random() * 0.7) / count
    const force = (first + (last - first) * share) * (0.7 + random() * 0.3)
    return { ms: from + (to - from) * share, on, force }
  })
}
type Span = [number, number]

const chips = run('chip', 11, [0, 560], [1, 0.5])

export const CUES = {
  hold: [...at('die', 0.55, 0), ...at('felt', 0.3, 0)],
  release: at('felt', 0.6, 0),
  refuse: [...at('felt', 1, 0, 110), ...at('wood', 0.25, 0, 110)],
  rattle: run('die', 7, [0, 190], [0.5, 0.25]),
  /** A throw that is not shown. */
  dice: [...run('felt', 7, [0, 240], [1, 0.3]), ...at('die', 0.6, 45, 130)],
  bank: chips,
  onBoard: [...chips, ...run('clap', 14, [250, 900], [0.9, 0.3])],
  bust: [...at('drum', 1, 0), ...at('brush', 0.9, 160), ...run('die', 5, [260, 520], [0.3, 0.1])],
  hotDice: [...at('brush', 1, 0), ...run('die', 12, [0, 330], [0.25, 0.9]), ...at('chip', 1, 370)],
  finalRound: [...chips, ...at('drum', 0.8, 300, 520, 740)],
  win: [...at('drum', 0.8, 0, 130), ...chips, ...run('clap', 90, [150, 2300], [1, 0.15])],
  turn: at('wood', 1, 0, 150),
  chat: at('wood', 0.45, 0),
} satisfies Record<string, Hit[]>
