import { defineConfig } from 'vitest/config'

const patient = {
  testTimeout: 360_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 30_000, interval: 10 } },
}

// Every limit is tried under a memory cap.
const quick = { ...patient, execArgv: ['--max-old-space-size=256'] }

export default defineConfig({
  test: {
    // By default one core is left free, which on a machine with two would run one file at a time.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...quick,
          name: 'node',
          include: ['{packages/*,apps/web}/test/*.test.ts'],
        },
      },
      {
        test: {
          ...quick,
          name: 'server',
          include: ['apps/server/test/{,limits/}*.test.ts', 'examples/*.test.ts'],
          // Loading the server anew for each file takes over a minute in all. So these files share
          // their modules, and must not mock one.
          isolate: false,
        },
      },
      {
        test: { ...patient, name: 'long', include: ['{packages,apps}/*/test/long/*.test.ts'] },
      },
      {
        test: {
          ...patient,
          name: 'cluster',
          include: ['apps/server/test/cluster/*.test.ts'],
          fileParallelism: false,
        },
      },
      {
        test: {
          ...patient,
          name: 'hosting',
          include: ['apps/server/test/hosting/*.test.ts'],
          fileParallelism: false,
        },
      },
    ],
  },
})
