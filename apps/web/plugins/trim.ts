import type { Plugin } from 'vite'

/** Switches in Svelte that this app never turns on. As constants, the code behind them is dropped. */
const SVELTE_SWITCHES = {
  'svelte/src/internal/client/dom/hydration.js': ['hydrating', 'hydrating_data'],
  'svelte/src/internal/client/custom-renderer/state.js': ['current_renderer'],
  'svelte/src/internal/flags/index.js': [
    'async_mode_flag',
    'legacy_mode_flag',
    'tracing_mode_flag',
    'custom_renderers_flag',
  ],
}

const refuse = `() => { throw new Error('Binary data is not supported.') }`

/** The game sends only JSON, by WebSocket or polling. These are Socket.IO's modules for all else. */
const SOCKET_IO_MODULES = {
  // It is only ever given an origin, which the browser can read by itself.
  'engine.io-client/build/esm/contrib/parseuri.js': `export function parse(source) {
    const { protocol, hostname, port } = new URL(source)
    return { source, protocol: protocol.slice(0, -1), host: hostname.replace(/[[\\]]/g, ''), port }
  }`,
  'engine.io-client/build/esm/transports/webtransport.js': 'export const WT = undefined',
  'engine.io-parser/build/esm/contrib/base64-arraybuffer.js': `export const decode = ${refuse}`,
  'socket.io-parser/build/esm/is-binary.js':
    'export const isBinary = () => false, hasBinary = isBinary',
  'socket.io-parser/build/esm/binary.js': `export const deconstructPacket = ${refuse}, reconstructPacket = deconstructPacket`,
}

/** Leaves out the parts of two libraries that a bundler cannot tell are unused. */
export function trim(): Plugin {
  const unseen = new Set(Object.keys({ ...SVELTE_SWITCHES, ...SOCKET_IO_MODULES }))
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
        const switches = find(SVELTE_SWITCHES, id)
        if (!switches) return find(SOCKET_IO_MODULES, id)
        return switches.reduce((text, name) => {
          if (!text.includes(`export let ${name} =`)) this.error(`${id} no longer has ${name}.`)
          return text
            .replace(`export let ${name} =`, `export const ${name} =`)
            .replace(new RegExp(`^\\s+${name} = .*;$`, 'gm'), '')
        }, code)
      },
    },
    buildEnd(error) {
      if (!error && unseen.size > 0)
        this.error(`No longer in the bundle: ${[...unseen].join(', ')}`)
    },
  }
}
