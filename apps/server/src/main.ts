#!/usr/bin/env node
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { backup, moveToPostgres } from './cli/database-commands.ts'
import { HELP } from './cli/help.ts'
import { serve } from './cli/serve.ts'
import { verify } from './cli/verify.ts'
import { readConfig } from './lib/config.ts'
import { Failure } from './lib/failure.ts'
import { VERSION } from './lib/version.ts'

class UsageError extends Failure {}

function expectArguments(command: string, given: string[], ...names: string[]): string {
  if (given.length === names.length && !given.some((word) => word.startsWith('--')))
    return given[0] ?? ''
  throw new UsageError(`Usage: ${['tenk', command, ...names].join(' ')}`)
}

/** Gives what to print, or null once the server is running. */
async function run(words: string[]): Promise<string | null> {
  const [command = 'serve', ...rest] = words
  if (command === 'help' || words.includes('--help') || words.includes('-h')) return HELP
  if (words.includes('--version') || words.includes('-v')) return VERSION
  switch (command) {
    case 'serve':
      expectArguments(command, rest)
      await serve(readConfig(process.env), dirname(fileURLToPath(import.meta.url)))
      return null
    case 'backup':
      return backup(readConfig(process.env), expectArguments(command, rest, 'FILE'))
    case 'verify':
      return verify(expectArguments(command, rest, 'FILE'))
    case 'move-to-postgres':
      expectArguments(command, rest)
      return moveToPostgres(readConfig(process.env))
    default:
      throw new UsageError(`tenk has no command or option "${command}".`)
  }
}

try {
  const output = await run(process.argv.slice(2))
  if (output !== null) console.log(output)
} catch (error) {
  if (!(error instanceof Failure)) throw error
  const misused = error instanceof UsageError
  console.error(misused ? `${error.message}\nSee tenk --help.` : error.message)
  process.exit(misused ? 2 : 1)
}
