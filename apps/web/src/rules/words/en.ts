import { formats } from '../../i18n/language.ts'

const { num } = formats('en')

const en = {
  game: 'Game',
  dice: (n: number) => `${n}\u00a0dice`,
  minutes: (n: number) => `${num(n)}\u00a0min`,
  about: (n: number) => `about ${num(n)} min`,
  others: 'Other rules',
}

export type Messages = typeof en
export default en
