// Builds the server into apps/server/dist, and the web client into its web/ folder.
import { spawnSync } from 'node:child_process'
import { build } from 'esbuild'
import { unlessFresh } from './fresh.js'

const DIST = 'apps/server/dist'
const shared = ['package.json', 'pnpm-lock.yaml', 'packages', 'scripts/build.js']

await unlessFresh(`${DIST}/.server`, [...shared, 'apps/server'], async () => {
  console.error('Building the server…')
  await build({
    entryPoints: {
      main: 'apps/server/src/main.ts',
      solver: 'apps/server/src/bots/solver-thread.ts',
    },
    outdir: DIST,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    // libsql is native; the others are optional add-ons of pg and ws.
    external: ['libsql', 'pg-native', 'bufferutil', 'utf-8-validate'],
    // The bundled CommonJS packages expect `require`.
    banner: {
      js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
    },
    logLevel: 'warning',
  })
})

await unlessFresh(`${DIST}/.web`, [...shared, 'apps/web'], () => {
  console.error('Building the web client…')
  const vite = ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn']
  const { status } = spawnSync(process.execPath, vite, { cwd: 'apps/web', stdio: ['ignore', 2, 2] })
  if (status !== 0) process.exit(status ?? 1)
})
