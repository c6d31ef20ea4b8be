import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path]
  return readdirSync(path)
    .filter((name) => !['node_modules', 'dist', 'test'].includes(name))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)))
}

/** Runs `work`, unless `stamp` says that it last ran on the same `inputs` and the same `extra`. */
export async function unlessFresh(stamp, inputs, work, extra = '') {
  const hash = createHash('sha256').update(extra)
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file))
  const digest = hash.digest('hex').slice(0, 16)
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return
  await work()
  writeFileSync(stamp, digest)
}
