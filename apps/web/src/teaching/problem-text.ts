import { p } from '../i18n/positions.ts'
import type { Problem } from './problems.ts'

export function problemText(problem: Problem): string {
  if ('nearest' in problem)
    return p.problems[problem.kind](problem.hand, problem.dice, problem.nearest)
  return 'figure' in problem ? p.problems[problem.kind](problem.figure) : p.problems[problem.kind]
}
