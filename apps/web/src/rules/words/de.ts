import { formats } from '../../i18n/language.ts'
import type { Messages } from './en.ts'

const { num } = formats('de')

export default {
  game: 'Spiel',
  dice: (n) => `${n}\u00a0Würfel`,
  minutes: (n) => `${num(n)}\u00a0Min.`,
  about: (n) => `etwa ${num(n)} Min.`,
  others: 'Andere Regeln',
} satisfies Messages
