import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const COMMITS = { '1.0': '811153d', '1.1': '7bc941a' }

/** Gives a folder that holds a release, installed and built. It is kept for the next run. */
export function releasedTree(version: keyof typeof COMMITS = '1.0'): string {
  const release = COMMITS[version]
  // Outside the project, so that the release finds none of today's packages.
  const tree = join(tmpdir(), `tenk-${release}`)
  if (!existsSync(join(tree, 'package.json'))) {
    mkdirSync(tree, { recursive: true })
    const cwd = join(import.meta.dirname, '..')
    const input = execFileSync('git', ['archive', release], { cwd, maxBuffer: Infinity })
    execFileSync('tar', ['-x', '-C', tree], { input })
  }
  execFileSync('npm', ['run', '--silent', 'build'], { cwd: tree, stdio: ['ignore', 2, 2] })
  return tree
}
