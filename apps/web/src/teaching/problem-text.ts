import { positionWords } from './words/index.ts'
import type { Problem } from './problems.ts'

export function problemText(problem: Problem): string {
  if ('nearest' in problem)
    return positionWords.problems[problem.kind](problem.hand, problem.dice, problem.nearest)
  return 'figure' in problem
    ? positionWords.problems[problem.kind](problem.figure)
    : positionWords.problems[problem.kind]
}
