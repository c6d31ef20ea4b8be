// Which folder may import which. ESLint checks it, since it sees the type imports of Svelte files.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'

export const ROOT = join(import.meta.dirname, '..')

/** Each screen is a part of its own, so a new one needs no entry here. */
const screens = readdirSync(join(ROOT, 'apps/web/src/screens')).map((name) => `screens/${name}`)

/** Top layer first. A part may import only the parts in the layers below its own. */
const LAYERS = {
  'apps/server/src': [
    ['main.ts'],
    ['cli'],
    ['app.ts'],
    ['operator'],
    ['migration'],
    ['features'],
    ['cluster'],
    ['http', 'realtime'],
    ['rooms'],
    ['analysis', 'scheduler'],
    ['old-scores'],
    ['store'],
    ['lib'],
  ],
  // The last to be made in features/index.ts comes first.
  'apps/server/src/features': [
    ['index.ts'],
    ['tables', 'reviews', 'history', 'rivals'],
    ['nights', 'pairing', 'pads'],
    ['daily'],
    ['alerts'],
    ['clubs'],
    ['players'],
  ],
  'apps/web/src': [
    ['main.ts', 'head-start.ts', 'plain'],
    ['app'],
    screens,
    ...'panels pairing clubs daily alerts results teaching rivals session board rules people ui i18n device'
      .split(' ')
      .map((part) => [part]),
  ],
}

/** As the rule `no-restricted-paths` takes them. */
export const zones = Object.entries(LAYERS).flatMap(([folder, layers]) => {
  const pathOf = (part) => `${folder}/${part}`
  const listed = layers.flat().map((part) => part.split('/')[0])
  const unlisted = readdirSync(join(ROOT, folder), { withFileTypes: true }).find(
    (entry) => entry.isDirectory() && !listed.includes(entry.name),
  )
  if (unlisted) throw new Error(`Give ${pathOf(unlisted.name)} a layer in scripts/layers.js.`)

  return layers.flatMap((layer, depth) =>
    layer.flatMap((part) => {
      const above = layers.slice(0, depth + 1).flat()
      const from = above.filter((other) => other !== part).map(pathOf)
      const message = `${part} may import only what lies below it in scripts/layers.js.`
      return from.length > 0 ? { target: pathOf(part), from, message } : []
    }),
  )
})
