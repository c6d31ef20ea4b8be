import { letterOf } from '../device/letter.ts'
import { t } from '../i18n/index.ts'

interface Question {
  title: string
  detail: string
  /** What the button for yes says. */
  yes: string
  answer: (yes: boolean) => void
}

export const asked = $state<{ question: Question | null }>({ question: null })

/** The question's sheet loads on demand, and a quick answer by key comes before it is drawn. */
function answerByKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return
  const key = letterOf(event).toUpperCase()
  const yes = key === 'Y' || key === t.app.yesKey
  if (!yes && key !== 'N' && key !== 'ESCAPE') return
  event.preventDefault()
  event.stopPropagation()
  asked.question?.answer(yes)
}

/** Asks before something that cannot be undone. */
export function confirm(words: Omit<Question, 'answer'>): Promise<boolean> {
  asked.question?.answer(false)
  addEventListener('keydown', answerByKey, true)
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      removeEventListener('keydown', answerByKey, true)
      asked.question = null
      resolve(yes)
    }
    asked.question = { ...words, answer }
  })
}
