import { renderUnicodeCompact } from 'uqr'
import { isEverywhere, isLoopback } from '../lib/addresses.ts'
import type { Config } from '../lib/config.ts'

function localUrl({ HOST }: Config, port: number): string {
  const host = isEverywhere(HOST) ? 'localhost' : HOST.includes(':') ? `[${HOST}]` : HOST
  return `http://${host}:${port}/`
}

/** What a person sees on starting the server: where to go, and how others get there. */
export function welcome(config: Config, port: number, lanUrl: string | null): string {
  const local = localUrl(config, port)
  const shared = config.PUBLIC_URL ?? lanUrl
  const access = config.CREATE_PASSWORD
    ? 'Opening a table needs the password.'
    : 'Anyone who can reach it may open a table.'
  const lines = ['', `10,000 is ready. ${access}`, '', `  On this machine:   ${local}`]
  if (shared)
    lines.push(`  On other devices:  ${shared}`, '', renderUnicodeCompact(shared, { border: 2 }))
  else if (!isEverywhere(config.HOST) && isLoopback(config.HOST)) {
    lines.push('  Other devices cannot connect while HOST is a loopback address.')
  } else {
    lines.push(
      '  The address for other devices cannot be seen from here, as in a container.',
      '  Set PUBLIC_URL to it, and it is shown here with its QR code.',
    )
  }
  return `${lines.join('\n')}\n`
}
