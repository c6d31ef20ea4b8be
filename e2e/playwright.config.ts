import { defineConfig } from '@playwright/test'
import { findBrowser, HOST } from './support/browsers.ts'

export default defineConfig({
  outputDir: '../test-results',
  // Every test starts a server and several pages of its own, so two at a time fill two cores.
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  // A test that passes only the second time is listed as flaky, to be looked into.
  retries: process.env.CI ? 1 : 0,
  timeout: 240_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser('CHROMIUM'),
      args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'],
    },
  },
})
