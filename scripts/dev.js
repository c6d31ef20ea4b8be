// Runs Vite, and behind it a server that restarts whenever its source changes.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { context } from 'esbuild'
import { serverBundle } from './server-bundle.js'

const OUT = 'apps/server/node_modules/.dev'
const WEB_PORT = '5173'
const env = { ...process.env, PORT: '3000', PUBLIC_URL: `http://localhost:${WEB_PORT}` }

let server

async function restartServer({ errors }) {
  if (errors.length > 0) return
  if (server?.kill()) await once(server, 'exit')
  const words = ['--enable-source-maps', `${OUT}/main.js`]
  server = spawn(process.execPath, words, { env, stdio: ['ignore', 'inherit', 'pipe'] })
  // Its welcome names its own port, and the one to open is Vite's.
  server.stderr.on('data', (text) => text.includes('is ready.') || process.stderr.write(text))
}

const plugins = [{ name: 'restart', setup: (build) => build.onEnd(restartServer) }]
const bundler = await context({ ...serverBundle, outdir: OUT, sourcemap: true, plugins })
await bundler.watch()

const words = [
  'node_modules/vite/bin/vite.js',
  '--port',
  WEB_PORT,
  '--strictPort',
  '--clearScreen=false',
]
const vite = spawn(process.execPath, words, {
  cwd: 'apps/web',
  stdio: ['ignore', 'inherit', 'inherit'],
})
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => vite.kill())
const [status] = await once(vite, 'exit')
await bundler.dispose()
server?.kill()
process.exitCode = status ?? 0
