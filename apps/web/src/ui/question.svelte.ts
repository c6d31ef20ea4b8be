interface Question {
  title: string
  detail: string
  /** What the button for yes says. */
  yes: string
  answer: (yes: boolean) => void
}

export const asked = $state<{ question: Question | null }>({ question: null })

/** Asks before something that cannot be undone. */
export function confirm(words: Omit<Question, 'answer'>): Promise<boolean> {
  asked.question?.answer(false)
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      asked.question = null
      resolve(yes)
    }
    asked.question = { ...words, answer }
  })
}
