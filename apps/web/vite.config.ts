import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig, type Plugin } from 'vite'
import { chunks } from './plugins/chunks.ts'
import { headStart } from './plugins/head-start.ts'
import { parts } from './plugins/parts.ts'
import { plainFields } from './plugins/plain-fields.ts'
import { precompress } from './plugins/precompress.ts'
import { serviceWorker } from './plugins/service-worker.ts'
import { trim } from './plugins/trim.ts'

const DEV_SERVER = 'http://127.0.0.1:3000'

/** The game's server fills this slot in production. */
const devHead: Plugin = {
  name: 'dev-head',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<!--head-->', '<base href="/"><title>10,000</title>'),
}

export default defineConfig({
  base: './',
  plugins: [svelte(), devHead, trim(), plainFields, parts, headStart(), serviceWorker, precompress],
  build: {
    outDir: '../server/dist/web',
    emptyOutDir: true,
    // The first browsers with <dialog>, which takes in an iPhone of 2015.
    target: ['chrome99', 'firefox98', 'safari15.4'],
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      optimization: { inlineConst: { mode: 'all', pass: 2 } },
      output: { codeSplitting: { groups: chunks } },
    },
  },
  server: { proxy: { '/api': DEV_SERVER, '/socket.io': { target: DEV_SERVER, ws: true } } },
})
