import { fileURLToPath } from 'node:url'
import { build, type Plugin, type Rolldown } from 'vite'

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
      const [{ output }] = (await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        define: { BUILD: JSON.stringify({ entry: entry?.fileName, files }) },
        build: {
          write: false,
          target: this.environment.config.build.target,
          lib: { entry: SOURCE, formats: ['iife'], name: 'worker' },
        },
      })) as Rolldown.RolldownOutput[] as [Rolldown.RolldownOutput]
      this.emitFile({ type: 'asset', fileName: 'sw.js', source: output[0].code })
    },
  },
}
