import { connect } from 'node:net'
import { onTestFinished } from 'vitest'

/** A request as it goes on the wire. */
export function requestText(method: string, path: string, headers: object = {}, body?: object) {
  const json = JSON.stringify(body) ?? ''
  const all = { host: 'localhost', ...headers, ...(body && { 'content-type': 'application/json' }) }
  const lines = Object.entries({ ...all, 'content-length': Buffer.byteLength(json) }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  )
  return `${method} /${path} HTTP/1.1\r\n${lines.join('')}\r\n${json}`
}

/** Sends these on one connection to loopback, in one write, without waiting for any answer. */
export function pipeline(port: number, requests: string[]) {
  const socket = connect(port, '127.0.0.1').on('error', () => undefined)
  onTestFinished(() => void socket.destroy())
  socket.write(requests.join(''))
  let heard = ''
  socket.on('data', (chunk: Buffer) => (heard += chunk.toString('latin1')))
  return {
    socket,
    closed: new Promise((resolve) => socket.once('close', resolve)),
    statuses: () => Array.from(heard.matchAll(/HTTP\/1\.1 (\d{3}) /g), ([, it]) => Number(it)),
  }
}
