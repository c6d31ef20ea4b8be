import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const RELEASE = '811153d'

/** Gives a folder that holds the first release, installed and built. It is kept for the next run. */
export function releasedTree(): string {
  // Outside the project, so that the release finds none of today's packages.
  const tree = join(tmpdir(), `tenk-${RELEASE}`)
  if (!existsSync(join(tree, 'package.json'))) {
    mkdirSync(tree, { recursive: true })
    const cwd = join(import.meta.dirname, '..')
    const input = execFileSync('git', ['archive', RELEASE], { cwd, maxBuffer: Infinity })
    execFileSync('tar', ['-x', '-C', tree], { input })
  }
  execFileSync('npm', ['run', '--silent', 'build'], { cwd: tree, stdio: ['ignore', 2, 2] })
  return tree
}
