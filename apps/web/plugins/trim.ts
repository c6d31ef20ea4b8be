import type { Plugin } from 'vite'
import { SOCKET_IO_MODULES } from './socket-io.ts'

type Edit = [find: RegExp, put: string]

/** A switch that this app never turns on. As a constant, the code behind it is dropped. */
const switchedOff = (name: string): Edit[] => [
  [new RegExp(`export let (?=${name} =)`), 'export const '],
  [new RegExp(`^\\s+${name} = .*;$`, 'gm'), ''],
]

/** A constant that the bundler may drop if nothing uses it. */
const pure = (name: string): Edit => [
  new RegExp(`(const ${name} = )([^]*?^\\S+);$`, 'm'),
  '$1/* @__PURE__ */ (() => $2)();',
]

/** A method that nothing calls. */
const without = (name: string): Edit => [new RegExp(`^ {4}${name}\\([^]*?^ {4}}$`, 'm'), '']

const EDITS = {
  'svelte/src/internal/client/dom/hydration.js': ['hydrating', 'hydrating_data'].flatMap(
    switchedOff,
  ),
  'svelte/src/internal/client/custom-renderer/state.js': switchedOff('current_renderer'),
  'svelte/src/internal/flags/index.js': [
    'async_mode_flag',
    'legacy_mode_flag',
    'tracing_mode_flag',
    'custom_renderers_flag',
  ].flatMap(switchedOff),
  'svelte/src/internal/client/constants.js': [pure('STALE_REACTION')],
  'svelte/src/utils.js': [pure('DOM_PROPERTIES')],
  // Listeners for any event, and the queue of the option `retries`.
  'socket.io-client/build/esm/socket.js': ['on', 'off', 'prepend', 'listeners']
    .flatMap((verb) => [`${verb}Any`, `${verb}AnyOutgoing`])
    .concat('_addToQueue')
    .map(without),
}

/** Importing these does nothing, so each can come with the first part that uses it. */
const SVELTE_BINDINGS = /\/svelte\/src\/internal\/client\/dom\/elements\/bindings\//

/** Leaves out the parts of two libraries that a bundler cannot tell are unused. */
export function trim(): Plugin {
  const unseen = new Set(Object.keys({ ...EDITS, ...SOCKET_IO_MODULES }))
  function find<T>(table: Record<string, T>, id: string): T | undefined {
    const path = Object.keys(table).find((each) => id.endsWith(`/${each}`)) ?? ''
    unseen.delete(path)
    return table[path]
  }

  return {
    name: 'trim',
    apply: 'build',
    transform: {
      filter: { id: /node_modules/ },
      handler(code, id) {
        if (SVELTE_BINDINGS.test(id)) return { moduleSideEffects: false }
        const edits = find(EDITS, id)
        if (!edits) return find(SOCKET_IO_MODULES, id)
        return edits.reduce((text, [pattern, put]) => {
          if (text.search(pattern) < 0) this.error(`${id} no longer has ${pattern}.`)
          return text.replace(pattern, put)
        }, code)
      },
    },
    buildEnd(error) {
      if (!error && unseen.size > 0)
        this.error(`No longer in the bundle: ${[...unseen].join(', ')}`)
    },
  }
}
