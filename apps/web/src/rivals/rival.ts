import type { BotLevel } from '@tenk/rules'
import { t } from '../i18n/index.ts'
import { FACES } from '../ui/shown-name.ts'
import { rivalWords } from './words/index.ts'

/** A level of bot as people know it, in the reader's language. */
export const rivalOf = (level: BotLevel) => ({
  face: FACES[level],
  name: t.seat.levels[level],
  habit: rivalWords.habits[level],
})
