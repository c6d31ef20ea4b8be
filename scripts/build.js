// Builds the server into apps/server/dist, and the web client into its web/ folder.
import { spawnSync } from 'node:child_process'
import { readdirSync, realpathSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { build } from 'esbuild'
import { unlessFresh } from './fresh.js'
import { noticesOf } from './notices.js'
import { serverBundle } from './server-bundle.js'

const DIST = 'apps/server/dist'
const shared = ['LICENSE', 'package.json', 'pnpm-lock.yaml', 'packages', 'scripts']

const PREFACE = `The server includes these packages. Those of the pages are in web/notices.txt.
libsql is installed beside it. Its native library holds SQLite, which is in the public domain,
and the Rust crates that Cargo.lock in its source lists.`

/** libsql is not bundled, but goes into the image with all that pnpm has put beside it. */
function libsqlPackages() {
  const within = (folder) => readdirSync(folder).map((name) => join(folder, name))
  return within(dirname(realpathSync('node_modules/libsql'))).flatMap((path) =>
    basename(path).startsWith('@') ? within(path) : path,
  )
}

await unlessFresh(`${DIST}/.server`, [...shared, 'apps/server'], async () => {
  console.error('Building the server…')
  const { metafile } = await build({ ...serverBundle, outdir: DIST, metafile: true })
  const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs))
  writeFileSync(`${DIST}/notices.txt`, noticesOf(PREFACE, [...bundled, ...libsqlPackages()]))
})

await unlessFresh(`${DIST}/.web`, [...shared, 'apps/web'], () => {
  console.error('Building the web client…')
  const vite = ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn']
  const { status } = spawnSync(process.execPath, vite, { cwd: 'apps/web', stdio: ['ignore', 2, 2] })
  if (status !== 0) process.exit(status ?? 1)
})
