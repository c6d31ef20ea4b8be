import { SETTINGS } from '../lib/config.ts'
import { fileName, lineFailure, readLines } from '../lib/text-file.ts'

/** Names that Docker Compose, the PostgreSQL driver or Node read from the same file. */
const OTHER_NAMES = /^(COMPOSE_\w+|DOCKER_\w+|DOMAIN|POSTGRES_PASSWORD|PG[A-Z_]+|NODE_ENV|TZ)$/
const ASSIGNMENT = /^(?:export\s+)?([A-Za-z_][\w.-]*)\s*=(.*)$/s
const QUOTED = /^(?:'([^']*)'|`([^`]*)`|"((?:\\.|[^"\\])*)")\s*(?:#.*)?$/s

const spelling = (name: string) => name.toUpperCase().replace(/[^A-Z]/g, '')

type Reading = { value: string; hasVariable: boolean } | { problem: string }

/** Reads what follows the `=`. As in a shell, `#` starts a comment only after a space. */
function readValue(written: string): Reading {
  const text = written.trim()
  if (/^\s+#/.test(written)) {
    return { problem: 'put the value in single quotes if it starts with #, or remove the comment.' }
  }
  if (!/^['"`]/.test(text)) {
    const value = text.replace(/\s+#.*/s, '')
    // `echo … >> .env` makes this of a file whose last line has no line break.
    const joined = SETTINGS.find((name) => value.includes(`${name}=`))
    if (joined) return { problem: `put ${joined} on a line of its own.` }
    return { value, hasVariable: /\$[\w{$]/.test(value) }
  }
  const quoted = QUOTED.exec(text)
  if (!quoted) return { problem: 'a value that starts with a quote must end with the same quote.' }
  const [, single, back, double = ''] = quoted
  const value = single ?? back ?? double.replace(/\\(["\\$])/g, '$1')
  return { value, hasVariable: /(?<!\\)\$[\w{$]/.test(double) }
}

/**
 * Reads a file of NAME=value lines as Docker Compose would, but for its variables. A line that may
 * mean something else fails or gets a warning. Neither repeats a value, which may be a secret.
 */
export async function readSettingsFile(file: string) {
  const values = new Map<string, string>()
  const warnings: string[] = []
  for (const [at, written] of (await readLines(file)).entries()) {
    const line = written.trim()
    if (line === '' || line.startsWith('#')) continue
    const fail = (problem: string) => lineFailure(file, at, problem)
    const warn = (text: string) => warnings.push(`${fileName(file)}, line ${at + 1}: ${text}`)

    const [, name, rest = ''] = ASSIGNMENT.exec(line) ?? []
    if (!name) throw fail('write NAME=value, or start the line with # to make it a comment.')
    const setting = SETTINGS.find((known) => spelling(known) === spelling(name))
    if (setting && setting !== name) throw fail(`write ${name} as ${setting}.`)
    if (!setting && !OTHER_NAMES.test(name)) warn(`${name} is not a setting. See tenk --help.`)

    const reading = readValue(rest)
    if ('problem' in reading) throw fail(reading.problem)
    const { value, hasVariable } = reading
    if (setting && hasVariable) {
      if (value.includes('${')) throw fail('${…} is not filled in. Write the value itself.')
      warn('Docker Compose would take the $ for a variable. Put the value in single quotes.')
    }
    const earlier = values.get(name)
    if (earlier && !value) throw fail(`${name} is set above and empty here. Remove one of the two.`)
    if (earlier && earlier !== value) warn(`${name} is set above too. This later value counts.`)
    values.set(name, value)
  }
  return { values, warnings }
}
