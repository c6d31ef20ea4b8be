import { formats } from '../../i18n/language.ts'
import type { Messages } from './en.ts'

const { num } = formats('es')

export default {
  game: 'Juego',
  dice: (n) => `${n}\u00a0dados`,
  minutes: (n) => `${num(n)}\u00a0min`,
  about: (n) => `unos ${num(n)} min`,
  others: 'Otras reglas',
} satisfies Messages
