// Vite's own `build.license` sees neither the workers nor the scripts that are built apart.
import type { Plugin } from 'vite'
import { noticesOf } from '../../../scripts/notices.js'

const included = new Set<string>()

/** Goes into every build whose code reaches a browser. */
export const noteModules: Plugin = {
  name: 'note-modules',
  renderChunk(_, { moduleIds }) {
    // The bundler's own helpers begin with a null.
    for (const id of moduleIds) if (!id.startsWith('\0')) included.add(id)
  },
}

/** Writes `notices.txt`. It must come after the plugins that build scripts. */
export const notices: Plugin = {
  name: 'notices',
  generateBundle: {
    order: 'post',
    handler() {
      const source = noticesOf('The pages include these packages.', included)
      this.emitFile({ type: 'asset', fileName: 'notices.txt', source })
    },
  },
}
