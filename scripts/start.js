// Runs the built `tenk` command with the settings in .env, the file that Docker Compose reads too.
import { existsSync } from 'node:fs'

if (existsSync('.env')) process.argv.splice(2, 0, '--settings', '.env')
else if (existsSync('.env.txt')) {
  // Notepad and TextEdit add the ending, and Explorer and Finder hide it.
  console.error('The settings are in .env.txt, where they are not read. Rename it to .env.')
  process.exit(1)
}

// npm passes a SIGTERM on to its shell, which ends without passing it on to us.
const shell = process.ppid
setInterval(() => process.ppid === shell || process.kill(process.pid, 'SIGTERM'), 250).unref()

await import('../apps/server/dist/main.js')
