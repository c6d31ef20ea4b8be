import type { Plugin, Rolldown } from 'vite'
import { sourceOf } from './source.ts'

const LOADER = sourceOf('device/parts.ts')
const TRANSLATION = /\/(i18n|words)\/(?!en\b)\w\w[/.]/
/** Only a table with one of the rarer rules needs this, and it asks for it in the lobby. */
const HOUSE_RULES = /\/HouseWording\.svelte$/
/** The pages beside the game come when they are opened, and cost a table nothing. */
const OTHER_PAGES = /\/app\/Pages\.svelte$/

const nameOf = (file: string) => file.replace(/.*\//, '')

/** Each part that `entry` can load on demand, nearest first, followed by the files that it needs. */
function partsOf(entry: Rolldown.OutputChunk, bundle: Rolldown.OutputBundle): string[][] {
  const chunks = (files: string[]) =>
    files.flatMap((file) => (bundle[file]?.type === 'chunk' ? bundle[file] : []))
  function needs(part: Rolldown.OutputChunk) {
    const all = new Set([part])
    for (const each of all)
      for (const next of chunks(each.imports)) if (next !== entry) all.add(next)
    return [...all]
  }

  const parts = new Set([entry])
  for (const part of parts) {
    if (OTHER_PAGES.test(part.facadeModuleId ?? '')) continue
    for (const next of chunks(needs(part).flatMap((each) => each.dynamicImports))) parts.add(next)
  }
  return [...parts]
    .filter((part) => part !== entry && !TRANSLATION.test(part.facadeModuleId ?? ''))
    .filter((part) => !HOUSE_RULES.test(part.facadeModuleId ?? ''))
    .map((part) =>
      needs(part)
        .flatMap((each) => [each.fileName, ...(each.viteMetadata?.importedCss ?? [])])
        .map(nameOf),
    )
}

/**
 * Has every `import()` go through `src/device/parts.ts`, in place of Vite's own helper, which cannot
 * try again. It also lists the parts beside the first page's script, for fetching them ahead.
 */
export const parts: Plugin = {
  name: 'parts',
  apply: 'build',
  config: () => ({
    build: {
      modulePreload: {
        polyfill: false,
        // Vite leaves a part out of its own list when it needs nothing else.
        resolveDependencies: (file, needs, { hostType }) =>
          hostType === 'js' ? [...new Set([file, ...needs])] : needs,
      },
    },
  }),
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => `export { loadPart as __vitePreload } from ${JSON.stringify(LOADER)}`,
  },
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const entry of Object.values(bundle)) {
        if (entry.type !== 'chunk' || !entry.isEntry) continue
        const source = JSON.stringify(partsOf(entry, bundle))
        this.emitFile({ type: 'asset', fileName: `${entry.fileName}on`, source })
      }
    },
  },
}
