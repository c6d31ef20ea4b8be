import { defineConfig } from 'vitest/config'

const patient = {
  testTimeout: 360_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 30_000, interval: 10 } },
}

export default defineConfig({
  test: {
    // By default one core is left free, which on a machine with two would run one file at a time.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...patient,
          name: 'node',
          include: [
            '{packages,apps}/*/test/*.test.ts',
            'apps/server/test/limits/*.test.ts',
            'examples/*.test.ts',
          ],
          // Every limit is tried under a memory cap.
          execArgv: ['--max-old-space-size=256'],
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
