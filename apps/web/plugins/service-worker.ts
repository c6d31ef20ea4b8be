import { fileURLToPath } from 'node:url'
import type { Plugin } from 'vite'
import { buildScript } from './script.ts'

const SOURCE = fileURLToPath(new URL('../service-worker/index.ts', import.meta.url))

/** Builds `sw.js`, with the names of the files that it may keep. So it changes with each build. */
export const serviceWorker: Plugin = {
  name: 'service-worker',
  apply: 'build',
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry)
      const files = Object.keys(bundle).filter((name) => name.startsWith('assets/'))
      const BUILD = { entry: entry?.fileName, files }
      const source = await buildScript(SOURCE, { BUILD }, this.environment.config.build.target)
      this.emitFile({ type: 'asset', fileName: 'sw.js', source })
    },
  },
}
