import { randomInt } from 'node:crypto'
import { COLOURS, EMOJIS } from '@tenk/protocol'

/** Stars and moons, which need no translation. */
// prettier-ignore
const NAMES = [
  'Altair', 'Antares', 'Atlas', 'Capella', 'Castor', 'Deneb', 'Elara', 'Juno',
  'Luna', 'Lyra', 'Mira', 'Nova', 'Orion', 'Polaris', 'Pollux', 'Rigel',
  'Sirius', 'Spica', 'Titan', 'Triton', 'Vega', 'Vesta',
]
/** No rival's face, so that nobody takes a person for a bot. */
const FACES = EMOJIS.filter((emoji) => !['🦊', '🦉', '🐢'].includes(emoji))

function drawFrom<T>(list: readonly T[]): () => T {
  const left = [...list]
  return () => left.splice(randomInt(left.length), 1)[0] as T
}

/** Gives the way to draw names and looks for one table. No two are alike in anything. */
export function aliases() {
  const [name, emoji, colour] = [drawFrom(NAMES), drawFrom(FACES), drawFrom(COLOURS)]
  return () => ({ name: name(), look: { emoji: emoji(), colour: colour() } })
}
