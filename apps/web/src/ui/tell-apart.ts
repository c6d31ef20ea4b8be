import type { Look } from '@tenk/protocol'

/** How one player is shown. */
export interface ShownName {
  /** For sentences: unlike every other player's, and safe among left-to-right words. */
  name: string
  /** The name as it was typed, or a made-up one in the reader's language. */
  typed: string
  /** " (2)" for the second Sam; empty for a name that is unique. */
  suffix: string
  /** What the avatar shows: their emoji, or else their name's first letter. */
  initial: string
  colour: string
  /** Marks the avatar, since a person may choose a rival's name and face. */
  isBot?: true
  /** The reader, who has given no name. Sentences about them need words of their own. */
  isYou?: true
}

const COLOURS = 'f2b84b 6ec6ea f28fab b5a1f2 8fe0b0 ff9e6b e8e27a 7fe0dc e3a5e8 d9d2c0'.split(' ')

/** Right-to-left scripts, and the controls that change direction. */
const TURNS_TEXT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/

/** Stops a right-to-left name from reordering the sentence around it. */
export const isolate = (text: string) => (TURNS_TEXT.test(text) ? `\u2068${text}\u2069` : text)

/** Such a name's first letter is whole by itself. That saves a slow phone from loading a segmenter. */
const STARTS_PLAINLY = /^[ -\u017f]{2}/

function initialOf(name: string): string {
  const [first = ''] =
    !STARTS_PLAINLY.test(name) && typeof Intl.Segmenter === 'function'
      ? Array.from(new Intl.Segmenter().segment(name), (each) => each.segment)
      : name
  return first.toUpperCase()
}

const soundOf = (name: string) => name.normalize('NFKC').replace(/\s+/g, ' ').toLowerCase()

/** Numbers the names that would read the same. Whoever has no look gets a colour by their place. */
export function tellApart(
  names: readonly string[],
  looks: readonly (Look | null | undefined)[] = [],
): ShownName[] {
  const sounds = names.map(soundOf)
  const taken = new Set(sounds)
  return names.map((typed, place) => {
    const sound = soundOf(typed)
    let suffix = ''
    if (sounds.indexOf(sound) !== sounds.lastIndexOf(sound)) {
      for (let n = 1; taken.has(sound + suffix); n++) suffix = ` (${n})`
      taken.add(sound + suffix)
    }
    const colour = looks[place]?.colour ?? `#${COLOURS[place % COLOURS.length]}`
    const initial = looks[place]?.emoji ?? initialOf(typed)
    return { name: isolate(typed) + suffix, typed, suffix, initial, colour }
  })
}
