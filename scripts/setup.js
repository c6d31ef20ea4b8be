// Installs the workspace's packages, unless they already match the lockfile and this Node.
import './node-version.js'
import { spawnSync } from 'node:child_process'
import { unlessFresh } from './fresh.js'

const PNPM = 'pnpm@10.34.10'
const INPUTS = ['pnpm-lock.yaml', 'pnpm-workspace.yaml']

function install() {
  // Without --ignore-scripts, pnpm would run `prepare`, which comes back here.
  const command = `npx -y ${PNPM} install --frozen-lockfile --ignore-scripts --prod=false`
  // An npm command that runs us passes its own flags on through the environment.
  const inherited = /^npm_config_(global|location|prefix|dry_run|omit|force)$/i
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  )
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env })
  if (status !== 0) process.exit(status ?? 1)
}

// Which native packages are installed depends on these.
const runtime = [process.versions.node, process.platform, process.arch].join()
await unlessFresh('node_modules/.installed', INPUTS, install, runtime)
