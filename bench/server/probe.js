// Loaded into each server under test, to report its CPU time and its memory after collection.
process.on('message', (question) => {
  if (question === 'memory') for (let pass = 0; pass < 3; pass++) globalThis.gc()
  const { user, system } = process.cpuUsage()
  const { heapUsed, external, rss } = question === 'memory' ? process.memoryUsage() : {}
  process.send({
    cpuMicros: user + system,
    liveBytes: heapUsed + external,
    residentBytes: rss,
    peakBytes: process.resourceUsage().maxRSS * 1024,
  })
})
process.on('disconnect', () => process.exit())
