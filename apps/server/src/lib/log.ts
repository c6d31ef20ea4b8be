import { pino, type DestinationStream, type Logger } from 'pino'
import { build as prettyStream } from 'pino-pretty'
import { codeOf, messageOf } from './failure.ts'

export type { Logger }

/** A database's error can carry the row that it refused, and a row can hold a dice secret. */
const err = (error: unknown) => ({
  message: messageOf(error),
  code: codeOf(error),
  stack: error instanceof Error ? error.stack : undefined,
})

function standardOutput(): DestinationStream {
  // Not one of pino's worker transports, which cannot be bundled.
  if (process.stdout.isTTY) return prettyStream({ sync: true, ignore: 'pid,hostname' })
  // A full disk under the log must not take the games down with it.
  return process.stdout.on('error', () => undefined)
}

export function createLogger(level: string, destination = standardOutput()): Logger {
  return pino({ level, serializers: { err } }, destination)
}
