import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig, type Plugin } from 'vite'

const DEV_SERVER = 'http://127.0.0.1:3000'

/** The game's server fills this slot in production. */
const devHead: Plugin = {
  name: 'dev-head',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<!--head-->', '<base href="/"><title>10,000</title>'),
}

const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '' }) {
    for (const name of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
      if (!/\.(js|css|svg|webmanifest)$/.test(name)) continue
      const path = join(dir, name)
      const bytes = readFileSync(path)
      writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }))
      writeFileSync(`${path}.br`, brotliCompressSync(bytes))
    }
  },
}

export default defineConfig({
  base: './',
  plugins: [svelte(), devHead, precompress],
  build: {
    outDir: '../server/dist/web',
    emptyOutDir: true,
    // The first browsers with <dialog>, which takes in an iPhone of 2015.
    target: ['chrome99', 'firefox98', 'safari15.4'],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // One file for all that the first page needs: it compresses better than a dozen shared ones.
      output: { codeSplitting: { groups: [{ name: 'table', tags: ['$initial'] }] } },
    },
  },
  server: { proxy: { '/api': DEV_SERVER, '/socket.io': { target: DEV_SERVER, ws: true } } },
})
