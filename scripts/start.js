import { existsSync } from 'node:fs'

// The same file that Docker Compose reads. The environment comes first.
if (existsSync('.env')) process.loadEnvFile('.env')

// npm passes a SIGTERM on to its shell, which ends without passing it on to us.
const shell = process.ppid
setInterval(() => process.ppid === shell || process.kill(process.pid, 'SIGTERM'), 250).unref()

await import('../apps/server/dist/main.js')
