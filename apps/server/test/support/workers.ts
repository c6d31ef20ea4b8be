import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { DIST } from './app.ts'
import { folderFor } from './table.ts'

type Kind = 'move' | 'advise' | 'review' | 'solve' | 'puzzle' | 'figures'

/** A `dist` whose worker threads are the real ones, but can be made to fail or wait before each job. */
export function faultyWorkers() {
  const dist = folderFor()
  writeFileSync(join(dist, 'package.json'), '{ "type": "module" }')
  writeFileSync(join(dist, 'jobs'), '')
  writeFileSync(
    join(dist, 'worker.js'),
    `import { appendFileSync, existsSync, readFileSync } from 'node:fs'
     import { parentPort, workerData as kind } from 'node:worker_threads'
     const file = (name) => new URL(name, import.meta.url)
     const listen = parentPort.on.bind(parentPort)
     parentPort.on = (event, work) => listen(event, (job) => {
       if (job.method !== kind) return work(job)
       appendFileSync(file('jobs'), kind + '\\n')
       const fault = existsSync(file(kind)) && readFileSync(file(kind), 'utf8')
       if (fault === 'exits') process.exit(0)
       if (fault === 'throws') throw new Error('A fault in the worker.')
       while (existsSync(file(kind))) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5)
       work(job)
     })
     await import(${JSON.stringify(pathToFileURL(join(DIST, 'worker.js')))})`,
  )
  return {
    dist,
    fail: (kind: Kind, how: 'exits' | 'throws' | 'hangs') => writeFileSync(join(dist, kind), how),
    mend: (kind: Kind) => rmSync(join(dist, kind)),
    /** How many jobs of this kind have reached a worker. */
    jobs: (kind: Kind) =>
      readFileSync(join(dist, 'jobs'), 'utf8')
        .split('\n')
        .filter((it) => it === kind).length,
  }
}
