#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { appoint } from './cli/appoint.ts'
import { backup, moveToPostgres } from './cli/database-commands.ts'
import { HELP } from './cli/help.ts'
import { listClubs, listPlayers, listTables } from './cli/lists.ts'
import { close, erase } from './cli/removal.ts'
import { restore } from './cli/restore.ts'
import { serve } from './cli/serve.ts'
import { readSettingsFile } from './cli/settings-file.ts'
import { status } from './cli/status.ts'
import { verify } from './cli/verify.ts'
import { withStore } from './cli/with-store.ts'
import { readConfig, type Config } from './lib/config.ts'
import { Failure } from './lib/failure.ts'
import { printable } from './lib/printable.ts'
import { VERSION } from './lib/version.ts'

const DIST = dirname(fileURLToPath(import.meta.url))
const LISTS = { tables: listTables, clubs: listClubs, players: listPlayers }

class UsageError extends Failure {}

function expectArguments(command: string, given: string[], ...names: string[]): string {
  // One player's id in four thousand begins like an option.
  const hasOption = given.some((word) => word.startsWith('--') && !/^[\w-]{22}$/.test(word))
  if (given.length === names.length && !hasOption) return given[0] ?? ''
  throw new UsageError(`Usage: ${['tenk', command, ...names].join(' ')}`)
}

/** Takes `--settings FILE` out of the words. If it is given twice, the last one counts. */
function takeSettingsOption(given: string[]): { words: string[]; file?: string } {
  const at = given.indexOf('--settings')
  if (at < 0) return { words: given }
  const file = given[at + 1]
  if (!file || file.startsWith('--')) throw new UsageError('Usage: tenk --settings FILE')
  return { file, ...takeSettingsOption(given.toSpliced(at, 2)) }
}

/** The environment comes before the file, as it does for Docker Compose. */
async function loadConfig(file: string | undefined): Promise<Config> {
  if (file) {
    const { values, warnings } = await readSettingsFile(file)
    for (const warning of warnings) console.error(warning)
    // The PostgreSQL driver reads its own variables from the environment.
    for (const [name, value] of values) process.env[name] ||= value
  } else if (existsSync('.env')) {
    console.error('The file .env in this folder is not read. To use it, add: --settings .env')
  }
  return readConfig(process.env)
}

/** Gives what to print, or null once the server is running. */
async function run(given: string[]): Promise<string | null> {
  const { words, file } = takeSettingsOption(given)
  const [command = 'serve', ...rest] = words
  if (command === 'help' || words.includes('--help') || words.includes('-h')) return HELP
  if (words.includes('--version') || words.includes('-v')) return VERSION
  switch (command) {
    case 'serve':
      expectArguments(command, rest)
      await serve(await loadConfig(file), DIST)
      return null
    case 'backup':
      return backup(await loadConfig(file), expectArguments(command, rest, 'FILE'))
    case 'restore':
      return restore(await loadConfig(file), expectArguments(command, rest, 'FILE'), DIST)
    case 'verify':
      return verify(expectArguments(command, rest, 'FILE|LINK'))
    case 'move-to-postgres':
      expectArguments(command, rest)
      return moveToPostgres(await loadConfig(file))
    case 'status': {
      expectArguments(command, rest)
      const config = await loadConfig(file)
      return withStore(config, (store) => status(store, config))
    }
    case 'tables':
    case 'clubs':
    case 'players': {
      const wanted = rest.length > 0 ? expectArguments(command, [rest.join(' ')], '[TEXT]') : ''
      return withStore(await loadConfig(file), (store) => LISTS[command](store, wanted))
    }
    case 'close': {
      const code = expectArguments(command, rest, 'CODE')
      return withStore(await loadConfig(file), (store) => close(store, code))
    }
    case 'erase': {
      const id = expectArguments(command, rest, 'PLAYER')
      return withStore(await loadConfig(file), (store) => erase(store, id))
    }
    case 'appoint': {
      const who = rest.slice(1).join(' ')
      const code = expectArguments(command, who ? [...rest.slice(0, 1), who] : [], 'CLUB', 'NAME')
      return withStore(await loadConfig(file), (store) => appoint(store, code, who))
    }
    default:
      throw new UsageError(`tenk has no command or option "${printable(command)}".`)
  }
}

function fail(error: unknown): never {
  if (!(error instanceof Failure)) throw error
  const misused = error instanceof UsageError
  console.error(misused ? `${error.message}\nSee tenk --help.` : error.message)
  process.exit(misused ? 2 : 1)
}

run(process.argv.slice(2)).then((output) => output !== null && console.log(output), fail)
