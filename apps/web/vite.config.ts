import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig, type Plugin } from 'vite'
import { chunks } from './plugins/chunks.ts'
import { noteModules, notices } from './plugins/notices.ts'
import { parts } from './plugins/parts.ts'
import { plainPages } from './plugins/plain-pages.ts'
import { precompress } from './plugins/precompress.ts'
import { headStart, serviceWorker, target } from './plugins/scripts.ts'

const DEV_SERVER = 'http://127.0.0.1:3000'

/** The game's server fills this slot in production. */
const devHead: Plugin = {
  name: 'dev-head',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<!--head-->', '<base href="/"><title>10,000</title>'),
}

export default defineConfig({
  base: './',
  plugins: [
    svelte(),
    devHead,
    parts,
    headStart,
    serviceWorker,
    plainPages,
    noteModules,
    notices,
    precompress,
  ],
  worker: { plugins: () => [noteModules] },
  build: {
    outDir: '../server/dist/web',
    emptyOutDir: true,
    target,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      transform: { assumptions: { setPublicClassFields: true } },
      output: { codeSplitting: { groups: chunks } },
    },
  },
  server: { proxy: { '/api': DEV_SERVER, '/socket.io': { target: DEV_SERVER, ws: true } } },
})
