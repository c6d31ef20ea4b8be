import type { BuildOptions, Plugin } from 'vite'
import { buildScript } from './script.ts'
import { sourceOf } from './source.ts'

const FIRST_MESSAGES = /\/i18n\/(\w\w)\/index\.ts$/
const STYLES = '<link rel="stylesheet"'

/** Writes `src/head-start.ts` into the page. The server allows it by its hash. */
export function headStart(): Plugin {
  let target: BuildOptions['target']
  return {
    name: 'head-start',
    apply: 'build',
    configResolved: ({ build }) => void (target = build.target),
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle = {} }) {
        const MESSAGES: Record<string, string> = {}
        for (const file of Object.values(bundle)) {
          const source = file.type === 'chunk' ? file.facadeModuleId : null
          const language = FIRST_MESSAGES.exec(source ?? '')?.[1]
          if (language) MESSAGES[language] = file.fileName
        }
        const code = await buildScript(sourceOf('head-start.ts'), { MESSAGES }, target)
        // A script that comes after a style sheet waits for it.
        return html.replace(STYLES, () => `<script>${code.trim()}</script>\n    ${STYLES}`)
      },
    },
  }
}
