// Builds the server into apps/server/dist, and the web client into its web/ folder.
import { spawnSync } from 'node:child_process'
import { build } from 'esbuild'
import { unlessFresh } from './fresh.js'
import { serverBundle } from './server-bundle.js'

const DIST = 'apps/server/dist'
const shared = ['package.json', 'pnpm-lock.yaml', 'packages', 'scripts']

await unlessFresh(`${DIST}/.server`, [...shared, 'apps/server'], async () => {
  console.error('Building the server…')
  await build({ ...serverBundle, outdir: DIST })
})

await unlessFresh(`${DIST}/.web`, [...shared, 'apps/web'], () => {
  console.error('Building the web client…')
  const vite = ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn']
  const { status } = spawnSync(process.execPath, vite, { cwd: 'apps/web', stdio: ['ignore', 2, 2] })
  if (status !== 0) process.exit(status ?? 1)
})
