import type { Puzzle } from '@tenk/protocol'
import { isString } from '../../device/storage.ts'
import { readRules, writeRules, type TableRules } from '../../rules/table-rules.ts'
import { puzzleLink, studyInHash, type Study } from '../../teaching/position-link.ts'
import { isPracticeMove, type PracticeMove } from '../../teaching/practice.svelte.ts'
import { keepVisit, recallVisit } from '../../teaching/visit.ts'

export interface Asked {
  study: Study
  /** A position from a game has none. */
  level?: number
  /** Not kept through a reload, after which its advice is asked for. */
  puzzle?: Puzzle
}

interface Answer {
  /** Of the puzzle that it answers. */
  link: string
  move: PracticeMove
}

/** Where the player is on the puzzles page. */
interface Place {
  chosen?: TableRules
  asked?: Asked
  answer?: Answer
}

export function keepPlace({ chosen, asked, answer }: Place): void {
  const link = asked && puzzleLink(asked.study)
  keepVisit({
    rules: chosen && { ...writeRules(chosen), name: chosen.name },
    link,
    level: asked?.level,
    move: answer?.link === link ? answer?.move : undefined,
  })
}

export function recallPlace(): Place {
  const { rules, link, level, move } = recallVisit()
  const chosen = readRules(rules) ?? undefined
  const study = isString(link) && studyInHash(link.slice(link.indexOf('#')))
  if (!study) return { chosen }
  return {
    chosen,
    asked: { study, level: typeof level === 'number' ? level : undefined },
    answer: isPracticeMove(move) ? { link, move } : undefined,
  }
}
