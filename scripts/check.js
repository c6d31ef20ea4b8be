// Runs every static check, and fails at the end if any of them did.
import { spawnSync } from 'node:child_process'

const CHECKS = [
  'prettier --check --log-level warn .',
  'eslint --max-warnings 0 .',
  'tsc -p .',
  'tsc -p apps/web/service-worker',
  'svelte-check --workspace apps/web --fail-on-warnings',
  'knip',
  'depcruise packages apps bench examples e2e',
  'dockerfile-utils lint Dockerfile',
  'node apps/web/scripts/budget.js',
]

const failed = CHECKS.filter((command) => {
  console.log(`\n▸ ${command}`)
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0
})
console.log(failed.length > 0 ? `\nFailed:\n  ${failed.join('\n  ')}` : '\nAll checks passed.')
process.exitCode = failed.length > 0 ? 1 : 0
