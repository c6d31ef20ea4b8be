import { fileURLToPath } from 'node:url'
import { normalizePath, type Plugin, type Rolldown } from 'vite'

const SOURCE = normalizePath(fileURLToPath(new URL('../src/', import.meta.url)))
const IMPORT = /\bimport\(['"](\.[^'"]+)['"]\)/g
/** Stands for a part's files, whose names are known only once all is bundled. */
const FILES_OF = /["'`]files of ([^"'`]+)["'`]/g

const TRANSLATION = /\/(i18n|words)\/(?!en\b)\w\w[/.]/
/** The pages beside the game come when they are opened, and cost a table nothing. */
const OTHER_PAGES = /\/app\/Pages\.svelte$/

type Chunk = Rolldown.OutputChunk

const chunksIn = (bundle: Rolldown.OutputBundle, files = Object.keys(bundle)) =>
  files.flatMap((file) => (bundle[file]?.type === 'chunk' ? bundle[file] : []))

/** A part, and all that it imports beyond the first page's script. */
function needsOf(part: Chunk, bundle: Rolldown.OutputBundle): Chunk[] {
  const all = new Set([part])
  for (const each of all)
    for (const next of chunksIn(bundle, each.imports)) if (!next.isEntry) all.add(next)
  return [...all]
}

const filesOf = (part: Chunk, bundle: Rolldown.OutputBundle) =>
  needsOf(part, bundle)
    .flatMap((each) => [each.fileName, ...(each.viteMetadata?.importedCss ?? [])])
    .map((file) => file.replace(/.*\//, ''))

/** The parts that are fetched ahead, nearest first. */
function partsAhead(entry: Chunk, bundle: Rolldown.OutputBundle): Chunk[] {
  const parts = new Set([entry])
  for (const part of parts) {
    if (OTHER_PAGES.test(part.facadeModuleId ?? '')) continue
    const lazy = needsOf(part, bundle).flatMap((each) => each.dynamicImports)
    for (const next of chunksIn(bundle, lazy)) parts.add(next)
  }
  return [...parts].filter(
    ({ isEntry, facadeModuleId: id }) => !isEntry && !TRANSLATION.test(id ?? ''),
  )
}

/**
 * Wraps each `import()` of the pages in `loadPart`, which can try again, and tells it the part's
 * files. It also lists the parts beside the first page's script, for fetching them ahead.
 */
export const parts: Plugin = {
  name: 'parts',
  apply: 'build',
  enforce: 'post',
  config: () => ({ build: { modulePreload: false } }),
  transform: {
    filter: { id: `${SOURCE}**`, code: 'import(' },
    async handler(code, id) {
      const paths = new Map<string, string | undefined>()
      for (const [, path = ''] of code.matchAll(IMPORT))
        paths.set(path, (await this.resolve(path, id))?.id.slice(SOURCE.length))
      if (paths.size === 0) return null
      const wrap = (call: string, path: string) =>
        `loadPart(() => ${call}, "files of ${paths.get(path)}")`
      const loader = JSON.stringify(`${SOURCE}device/parts.ts`)
      return `import { loadPart } from ${loader};${code.replace(IMPORT, wrap)}`
    },
  },
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const chunks = chunksIn(bundle)
      const fill = (_: string, path: string) => {
        const part =
          chunks.find(({ facadeModuleId }) => facadeModuleId === SOURCE + path) ??
          chunks.find(({ moduleIds }) => moduleIds.includes(SOURCE + path)) ??
          this.error(`${path} is in no file of the build.`)
        return JSON.stringify(part.isEntry ? [] : filesOf(part, bundle))
      }
      for (const chunk of chunks) {
        chunk.code = chunk.code.replace(FILES_OF, fill)
        if (!chunk.isEntry) continue
        const source = JSON.stringify(partsAhead(chunk, bundle).map((it) => filesOf(it, bundle)))
        this.emitFile({ type: 'asset', fileName: `${chunk.fileName}on`, source })
      }
    },
  },
}
