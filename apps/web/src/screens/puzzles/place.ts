import type { Puzzle } from '@tenk/protocol'
import * as z from 'zod/mini'
import type { BoardMove } from '../../board/controls.svelte.ts'
import { readRules, writeRules, type TableRules } from '../../rules/table-rules.ts'
import { puzzleLink, studyInHash, type Study } from '../../teaching/position-link.ts'
import { boardMoveSchema, keepVisit, recallVisit } from '../../teaching/visit.ts'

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
  move: BoardMove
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

const placeSchema = z.partial(
  z.object({ rules: z.unknown(), link: z.string(), level: z.number(), move: boardMoveSchema }),
)

export function recallPlace(): Place {
  const { rules, link = '', level, move } = recallVisit(placeSchema) ?? {}
  const chosen = readRules(rules) ?? undefined
  const study = studyInHash(link.slice(link.indexOf('#')))
  return study ? { chosen, asked: { study, level }, answer: move && { link, move } } : { chosen }
}
