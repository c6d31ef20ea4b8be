// Loaded into each server under test, to report its CPU time and its memory after collection.
import { readFileSync } from 'node:fs'

/** Only Linux tells the time of one thread. */
function mainThreadMicros() {
  if (process.platform !== 'linux') return null
  return parseInt(readFileSync(`/proc/self/task/${process.pid}/schedstat`, 'utf8')) / 1000
}

process.on('message', (question) => {
  if (question === 'memory') for (let pass = 0; pass < 3; pass++) globalThis.gc()
  const { user, system } = process.cpuUsage()
  const { heapUsed, external, rss } = question === 'memory' ? process.memoryUsage() : {}
  process.send({
    cpuMicros: user + system,
    mainMicros: mainThreadMicros(),
    liveBytes: heapUsed + external,
    residentBytes: rss,
    peakBytes: process.resourceUsage().maxRSS * 1024,
  })
})
process.on('disconnect', () => process.exit())
