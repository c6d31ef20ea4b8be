// Checks which folders import which. dependency-cruiser cannot: it reads Svelte files once they are
// compiled, when their imports of types are gone, and it takes a folder and its subfolders for one.
import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'

/** Top layer first. A part may import only the parts in the layers below its own. */
const LAYERS = {
  'apps/server/src': [
    'main',
    'cli',
    'app',
    'cluster',
    'realtime http operator migration',
    'features',
    'history',
    'nights',
    'daily',
    'alerts',
    'figures',
    'clubs',
    'players',
    'parts',
    'rooms',
    'analysis scheduler',
    'store',
    'lib',
  ],
  'apps/web/src': [
    'main head-start',
    'app',
    'screens',
    'panels',
    'clubs',
    'alerts',
    'results',
    'teaching',
    'session',
    'board',
    'rules',
    'people',
    'ui',
    'i18n',
    'device',
  ],
}
const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*['"](\.\.?\/[^'"]+)['"]/g

/** Each import within `root` as two paths, with types and lazy imports among them. */
function importsIn(root) {
  return readdirSync(root, { recursive: true })
    .filter((name) => /\.(ts|svelte)$/.test(name))
    .flatMap((name) => {
      const from = name.replaceAll('\\', '/')
      const found = readFileSync(join(root, name), 'utf8').matchAll(RELATIVE_IMPORT)
      return Array.from(found, ([, path]) => [from, posix.join(posix.dirname(from), path)])
    })
    .filter(([, to]) => !to.startsWith('../'))
}

/** Each screen is a part of its own, as is each other folder or file at the top. */
const partOf = (path) => /^screens\/[^/]+|^[^/.]+/.exec(path)[0]
/** A file at the top stands for itself, since it is a layer. */
const folderOf = (path) => (path.includes('/') ? posix.dirname(path) : path)

function layerFaults(imports, layers) {
  const depthOf = (path) =>
    layers.findIndex((layer) => layer.split(' ').includes(path.split(/[/.]/)[0]))
  return imports.flatMap(([from, to]) => {
    const unlisted = [from, to].find((path) => depthOf(path) < 0)
    if (unlisted) return `${unlisted} is in no layer. Add its folder to scripts/folders.js.`
    return partOf(from) === partOf(to) || depthOf(from) < depthOf(to)
      ? []
      : `${from} may not import ${to}.`
  })
}

function cycleFaults(imports) {
  const between = imports.filter(([from, to]) => folderOf(from) !== folderOf(to))
  function reaches(start, goal) {
    const reached = new Set([start])
    for (const folder of reached) {
      for (const [from, to] of between) if (folderOf(from) === folder) reached.add(folderOf(to))
    }
    return reached.has(goal)
  }
  return between
    .filter(([from, to]) => reaches(folderOf(to), folderOf(from)))
    .map(([from, to]) => `${from} imports ${to}, whose folder leads back to its own.`)
}

for (const [root, layers] of Object.entries(LAYERS)) {
  const imports = importsIn(root)
  const faults = new Set([...layerFaults(imports, layers), ...cycleFaults(imports)])
  for (const fault of faults) console.error(`${root}: ${fault}`)
  if (faults.size > 0) process.exitCode = 1
}
