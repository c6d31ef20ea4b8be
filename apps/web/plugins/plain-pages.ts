import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { build, type Plugin, type Rolldown } from 'vite'
// Node would not read the package's TypeScript, but Vite bundles what its config names by path.
import {
  PLAIN_PAGES_FILE,
  type PlainPage,
  type PlainPages,
} from '../../../packages/protocol/src/plain-pages.ts'
import { target } from './scripts.ts'

const ENTRY = fileURLToPath(new URL('../src/plain/render.ts', import.meta.url))
const GAME_FILES = /\s*(<script.*?<\/script>|<link rel="stylesheet".*?>)/gs

/** Builds `src/plain/` for Node, and runs it. */
async function render(outDir: string): Promise<{ pages: PlainPage[]; css: string | Uint8Array }> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [svelte()],
    // There is no device here to have a language or to have stored one.
    define: { 'navigator.languages': '[]', localStorage: 'undefined' },
    ssr: { noExternal: true },
    build: {
      ssr: ENTRY,
      outDir,
      emptyOutDir: false,
      ssrEmitAssets: true,
      cssCodeSplit: false,
      cssTarget: target,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: { entryFileNames: 'render.mjs', codeSplitting: false },
      },
    },
  })) as Rolldown.RolldownOutput
  const styles = output.find((file) => file.type === 'asset')
  if (!styles) throw new Error('The plain pages have no style sheet.')
  const { renderPages } = (await import(pathToFileURL(join(outDir, 'render.mjs')).href)) as {
    renderPages: () => Promise<PlainPage[]>
  }
  return { pages: await renderPages(), css: styles.source }
}

/** Writes the pages that are read without a script, and their style sheet, for the server to send. */
export const plainPages: Plugin = {
  name: 'plain-pages',
  apply: 'build',
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const index = bundle['index.html']
      if (index?.type !== 'asset') return this.error('The game has no page yet.')
      const folder = mkdtempSync(join(tmpdir(), 'tenk-pages-'))
      const { pages, css } = await render(folder).finally(() => rmSync(folder, { recursive: true }))
      const sheet = this.emitFile({ type: 'asset', name: 'plain.css', source: css })
      const all: PlainPages = {
        // The class makes room for the map, which has no script here to add it.
        frame: String(index.source)
          .replace(GAME_FILES, '')
          .replace(/<html [^>]*/, '$& class="mapped"'),
        styles: `<link rel="stylesheet" href="${this.getFileName(sheet)}">`,
        pages,
      }
      this.emitFile({ type: 'asset', fileName: PLAIN_PAGES_FILE, source: JSON.stringify(all) })
    },
  },
}
