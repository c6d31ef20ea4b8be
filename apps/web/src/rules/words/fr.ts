import { formats } from '../../i18n/language.ts'
import type { Messages } from './en.ts'

const { num } = formats('fr')

export default {
  game: 'Jeu',
  dice: (n) => `${n}\u00a0dés`,
  minutes: (n) => `${num(n)}\u00a0min`,
  about: (n) => `environ ${num(n)} min`,
  others: 'Autres règles',
} satisfies Messages
