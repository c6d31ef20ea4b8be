// Loads someone's own bot from a file, and says plainly what is wrong with it.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { inspect } from 'node:util'
import { choicesOf, play, type Action, type PlayRefusal } from '@tenk/rules'
import type { Bot } from './match.ts'

/** A fault of the bot's, which needs no trace of this program. */
export class BotFault extends Error {}

const WHY: Partial<Record<PlayRefusal, string>> = {
  illegal_hold: 'its `hold` is not that of one of the `choices`, or there is nothing to bank',
  must_roll: 'these dice must be rolled on',
  below_opening: 'the hand is below the opening',
  below_minimum: 'the hand is below the least that may be banked',
}

const shown = (value: unknown) => inspect(value, { breakLength: Infinity })
const causeOf = (error: unknown) => (error instanceof Error ? error.message : shown(error))

function isMove(move: unknown): move is Action {
  const { type, hold } = Object(move) as Record<string, unknown>
  return (type === 'roll' || type === 'bank') && Array.isArray(hold) && hold.every(Number.isInteger)
}

async function defaultExportOf(file: string): Promise<unknown> {
  // npm runs a script in the project's folder, and says where it was called.
  const path = resolve(process.env.INIT_CWD ?? '', file)
  if (!existsSync(path)) throw new BotFault(`There is no file ${path}.`)
  try {
    return ((await import(pathToFileURL(path).href)) as { default?: unknown }).default
  } catch (error) {
    throw new BotFault(`${file} could not be loaded: ${causeOf(error)}`)
  }
}

/** The bot throws a `BotFault` in place of any move that the rules would refuse. */
export async function loadBot(file: string): Promise<Bot> {
  const decide = await defaultExportOf(file)
  if (typeof decide !== 'function') {
    throw new BotFault(
      `${file} must export a function as its default, as examples/own-bot.ts does.`,
    )
  }
  return (rules, game, random) => {
    function fault(what: string) {
      const { scores, turn, hand, dice, waiting } = game
      return new BotFault(
        `${file} ${what}\nThe game: ${shown({ scores, turn, hand, dice, waiting })}`,
      )
    }
    // It gets copies, so that it cannot change the game by sorting a list.
    const table = structuredClone({ rules, game, choices: choicesOf(rules, game) })
    let move: unknown
    try {
      move = (decide as (table: object) => unknown)({ ...table, random })
    } catch (error) {
      throw fault(`threw ${error instanceof Error ? error.stack : shown(error)}`)
    }
    if (!isMove(move)) {
      throw fault(`returned ${shown(move)}. A move is { type: 'roll' | 'bank', hold: number[] }.`)
    }
    const tried = play(rules, game, move, (_, count) => Array<number>(count).fill(1))
    if (tried.ok) return move
    throw fault(`made the illegal move ${shown(move)}: ${WHY[tried.code] ?? tried.code}.`)
  }
}
