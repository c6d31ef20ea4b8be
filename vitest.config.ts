import { defineConfig } from 'vitest/config'

const patient = {
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 30_000, interval: 10 } },
}

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...patient,
          name: 'node',
          include: ['{packages,apps}/*/test/*.test.ts', 'examples/*.test.ts'],
        },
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
