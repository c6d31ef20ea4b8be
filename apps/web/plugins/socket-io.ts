import { sourceOf } from './source.ts'

/**
 * The game gives each link a connection of its own, and sends only JSON, in the main namespace, by
 * WebSocket or polling. In the pages, these stand in for the modules of Socket.IO that do much more.
 */
export const SOCKET_IO_MODULES = {
  'socket.io-client/build/esm/index.js': `
    import { Manager } from './manager.js'
    export const io = (origin, options) => new Manager(origin, options).socket('/', options)`,

  // A packet is its type, the number of its acknowledgement if it has one, and its data.
  'socket.io-parser/build/esm/index.js': `
    import { Emitter } from '@socket.io/component-emitter'
    export { PacketType } from './types.js'
    export class Encoder {
      encode({ type, id = '', data }) {
        return ['' + type + id + (JSON.stringify(data) ?? '')]
      }
    }
    export class Decoder extends Emitter {
      add(text) {
        const [, type, id, json] = /^([0-4])(\\d*)(.*)$/s.exec(text)
        const data = json ? JSON.parse(json) : undefined
        this.emit('decoded', { type: +type, nsp: '/', id: id ? +id : undefined, data })
      }
      destroy() {}
    }`,

  'engine.io-parser/build/esm/encodePacket.browser.js': `
    import { PACKET_TYPES } from './commons.js'
    export const encodePacket = ({ type, data }, _, done) => done(PACKET_TYPES[type] + (data ?? ''))
    export const encodePacketToBinary = undefined`,

  'engine.io-parser/build/esm/decodePacket.browser.js': `
    import { ERROR_PACKET, PACKET_TYPES_REVERSE } from './commons.js'
    export function decodePacket(text) {
      const type = PACKET_TYPES_REVERSE[text[0]]
      return type ? { type, data: text.slice(1) } : ERROR_PACKET
    }`,

  // It is only ever given an origin, which the browser can read by itself.
  'engine.io-client/build/esm/contrib/parseuri.js': `
    export function parse(source) {
      const { protocol, hostname, port } = new URL(source)
      return { protocol: protocol.slice(0, -1), host: hostname.replace(/[[\\]]/g, ''), port }
    }`,

  'engine.io-client/build/esm/transports/webtransport.js': 'export const WT = undefined',

  // Its own transport for `fetch` does not notice an answer that is cut short.
  'engine.io-client/build/esm/transports/polling-xhr.js': `
    import { Polling } from './polling.js'
    export class XHR extends Polling {
      // A request that hangs on a dead line would keep one of the browser's few connections for good.
      close() {
        this.requests?.abort()
        return super.close()
      }
      // The server takes the end of its poll for a goodbye.
      doClose() {}
      doPoll() {
        this.ask({}, (text) => this.onData(text))
      }
      doWrite(body, done) {
        this.ask({ method: 'POST', body }, done)
      }
      ask(options, done) {
        const { signal } = (this.requests ??= new AbortController())
        fetch(this.uri(), { ...options, signal, redirect: 'error' })
          .then((answer) => (answer.ok ? answer.text() : Promise.reject(answer.status)))
          .then(done, (cause) => this.onError('polling error', cause))
      }
    }`,

  // This one also takes up the socket that the page opened while its script was on the way.
  'engine.io-client/build/esm/transports/websocket.js': `
    import { encodePacket } from 'engine.io-parser'
    import { Transport } from '../transport.js'
    import { takeSocket } from ${JSON.stringify(sourceOf('device/early-socket.ts'))}
    export class WS extends Transport {
      get name() {
        return 'websocket'
      }
      doOpen() {
        // The engine listens only once this has returned.
        queueMicrotask(() => {
          try {
            if (this.readyState === 'opening') this.listen()
          } catch (cause) {
            this.onError('websocket error', cause)
          }
        })
      }
      listen() {
        const { socket, heard } = takeSocket(this.createUri(this.opts.secure ? 'wss' : 'ws', this.query))
        this.ws = socket
        socket.onopen = () => this.onOpen()
        socket.onmessage = ({ data }) => this.onData(data)
        socket.onerror = (cause) => this.onError('websocket error', cause)
        socket.onclose = (cause) => this.onClose(cause)
        if (socket.readyState === WebSocket.OPEN) this.onOpen()
        for (const text of heard) this.onData(text)
      }
      write(packets) {
        this.writable = false
        for (const packet of packets) encodePacket(packet, false, (text) => this.ws.send(text))
        queueMicrotask(() => {
          this.writable = true
          this.emit('drain')
        })
      }
      doClose() {
        this.ws?.close()
      }
    }`,
}
