import type { Setting } from '../lib/config.ts'

const SETTINGS: Record<Setting, string> = {
  PORT: 'The port to listen on (3000).',
  HOST: 'The address to listen on (all interfaces).',
  DATA_DIR: 'The folder of the SQLite database (./data).',
  PUBLIC_URL: 'The address that players use, with any sub-path.',
  TRUST_PROXY: 'How many proxies are in front, or their addresses.',
  BEHIND_BALANCER: 'on trusts one more proxy than TRUST_PROXY does (off).',
  CREATE_PASSWORD: 'Needed to open a table or a club, never to join.',
  PAIRING: 'on lets strangers meet (on, but off with CREATE_PASSWORD).',
  ABOUT_FILE: 'A Markdown file that says who runs this server.',
  RETENTION_DAYS: "Delete games' records after so many days (never).",
  BACKUP_DIR: 'The folder for daily backups, or off (DATA_DIR/backups).',
  PUSH_HOSTS: 'More push services that alerts may be sent to.',
  RATE_LIMITS: 'off lifts the limits on rates (on).',
  BOT_PACE_MS: "The pause before a bot's move (900).",
  LOG_LEVEL: 'From fatal to trace, or silent (info).',
  METRICS_TOKEN: 'Serve /metrics to requests with this bearer token.',
  DATABASE_URL: 'A PostgreSQL to use instead of SQLite.',
  REDIS_URL: 'A Valkey or Redis, for several servers.',
}

const settings = Object.entries(SETTINGS).map(([name, use]) => `  ${name.padEnd(24)}${use}`)

export const HELP = `The dice game 10,000.

Usage:
  tenk [serve]            Serve the game.
  tenk status             Say what is stored, and how the backups stand.
  tenk tables [TEXT]      List the tables, the clubs or the players: the latest,
  tenk clubs [TEXT]       or those with TEXT in their name or code.
  tenk players [TEXT]
  tenk close CODE         Close a table or a club for good.
  tenk erase PLAYER       Erase the player who has this id.
  tenk appoint CLUB NAME  Make this member an organiser of the club with this code.
  tenk backup FILE        Copy the SQLite database to FILE. The server may be running.
  tenk restore FILE       Go back to a backup, and keep the present data aside.
                          Stop the server first.
  tenk verify FILE        Check the dice and the scoring of a game's record, offline.
  tenk verify LINK        The same, for the game whose review has this link.
  tenk move-to-postgres   Copy all that is in DATA_DIR to DATABASE_URL.
  tenk --help, --version

To restore or verify from standard input, write - for FILE.

Options:
  --settings FILE         Also read settings from FILE, which has lines like PORT=8080.

Settings are environment variables, all optional (with their defaults):
${settings.join('\n')}`
