// The two scripts that stand apart from the game's own, and need to know its files.
import { fileURLToPath } from 'node:url'
import { build, type BuildOptions, type Plugin, type Rolldown } from 'vite'
import { noteModules } from './notices.ts'

const FIRST_MESSAGES = /\/i18n\/(\w\w)\/index\.ts$/
const STYLES = '<link rel="stylesheet"'

/** The first browsers with <dialog>, which takes in an iPhone of 2015. */
export const target: BuildOptions['target'] = ['chrome99', 'firefox98', 'safari15.4']

/** Gives the code of the script at `path`, with `constants` filled in. */
async function buildScript(path: string, constants: Record<string, unknown>): Promise<string> {
  const entry = fileURLToPath(new URL(`../${path}`, import.meta.url))
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [noteModules],
    define: Object.fromEntries(define) as Record<string, string>,
    build: { write: false, target, lib: { entry, formats: ['iife'], name: 'script' } },
  })) as Rolldown.RolldownOutput[] as [Rolldown.RolldownOutput]
  return output[0].code
}

/** Writes `src/head-start.ts` into the page. The server allows it by its hash. */
export const headStart: Plugin = {
  name: 'head-start',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    async handler(html, { bundle = {} }) {
      const MESSAGES: Record<string, string> = {}
      for (const file of Object.values(bundle)) {
        const source = file.type === 'chunk' ? file.facadeModuleId : null
        const language = FIRST_MESSAGES.exec(source ?? '')?.[1]
        if (language) MESSAGES[language] = file.fileName
      }
      const code = await buildScript('src/head-start.ts', { MESSAGES })
      // A script that comes after a style sheet waits for it.
      return html.replace(STYLES, () => `<script>${code.trim()}</script>\n    ${STYLES}`)
    },
  },
}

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
      const source = await buildScript('service-worker/index.ts', { BUILD })
      this.emitFile({ type: 'asset', fileName: 'sw.js', source })
    },
  },
}
