import { execFileSync } from 'node:child_process'
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
  type ECDH,
} from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import type { IncomingHttpHeaders, ServerResponse } from 'node:http'
import { createServer, globalAgent } from 'node:https'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import type { AlertPayload } from '@tenk/protocol'
import { tempFolder } from './app.ts'
import { removeFolder } from './folders.ts'
import { program } from './services.ts'

const DAY_S = 24 * 60 * 60
const TAG_BYTES = 16

/** `hang` never answers, and `trickle` never ends its answer. */
type Reply =
  number | 'hang' | 'trickle' | { status: number; headers?: Record<string, string>; body?: string }

function must(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new Error(fault)
}

/** As RFC 8292 says. Gives the token's subject. */
function checkToken(header: string | undefined, audience: string, serverKey: string): string {
  const [, head, claims, signature, key] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(header ?? '') ?? []
  must(key === serverKey, 'The key is not the one that the browser subscribed with.')
  const point = Buffer.from(key, 'base64url')
  const [x, y] = [1, 33].map((from) => point.toString('base64url', from, from + 32))
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } })
  const signer = { key: publicKey, dsaEncoding: 'ieee-p1363' } as const
  const signed = Buffer.from(`${head}.${claims}`)
  must(verify('sha256', signed, signer, Buffer.from(signature, 'base64url')), 'Bad signature.')
  const read = (part: string) => JSON.parse(Buffer.from(part, 'base64url').toString())
  const { aud, exp, sub } = read(claims)
  const left = exp - Date.now() / 1000
  must(read(head).alg === 'ES256' && aud === audience, 'The token is for another service.')
  must(left > 0 && left <= DAY_S, 'The token has expired, or lasts too long.')
  must(
    /^(https|mailto):/.test(sub) && !/localhost|\.invalid/.test(sub),
    'Apple refuses this subject.',
  )
  return sub
}

/** As RFC 8291 says, for a body of one record in the coding of RFC 8188. */
export function decrypt(body: Buffer, own: ECDH, auth: Buffer): string {
  const salt = body.subarray(0, 16)
  const sender = body.subarray(21, 21 + body[20])
  const record = body.subarray(21 + sender.length)
  must(body.length <= 4096 && record.length <= body.readUInt32BE(16), 'The message is too long.')
  const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, bytes: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, info, bytes))
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), own.getPublicKey(), sender])
  const secret = derive(own.computeSecret(sender), auth, info, 32)
  const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16)
  const nonce = derive(secret, salt, 'Content-Encoding: nonce\0', 12)
  const cipher = createDecipheriv('aes-128-gcm', key, nonce).setAuthTag(record.subarray(-TAG_BYTES))
  const padded = Buffer.concat([cipher.update(record.subarray(0, -TAG_BYTES)), cipher.final()])
  const end = padded.findLastIndex((byte) => byte !== 0)
  must(padded[end] === 2, 'The record is not marked as the last.')
  return padded.toString('utf8', 0, end)
}

/** One browser's subscription, with all that came for it. */
export class Inbox {
  /** The answers to the next attempts. After them, each is accepted. */
  readonly replies: Reply[] = []
  readonly attempts: { headers: IncomingHttpHeaders; subject: string }[] = []
  readonly accepted: AlertPayload[] = []
  /** How many attempts still wait for the end of their answer. */
  open = 0
  private readonly own = createECDH('prime256v1')
  private readonly auth = randomBytes(16)
  /** As a browser's `PushSubscription.toJSON` gives it. */
  readonly subscription

  constructor(
    endpoint: string,
    private readonly serverKey: string,
  ) {
    const p256dh = this.own.generateKeys('base64url')
    const keys = { p256dh, auth: this.auth.toString('base64url') }
    this.subscription = { endpoint, expirationTime: null, keys }
  }

  get kinds() {
    return this.accepted.map(({ kind }) => kind)
  }

  receive(headers: IncomingHttpHeaders, body: Buffer, response: ServerResponse): void {
    const { origin } = new URL(this.subscription.endpoint)
    const subject = checkToken(headers.authorization, origin, this.serverKey)
    must(headers['content-encoding'] === 'aes128gcm', 'The coding is wrong.')
    must(/^\d+$/.test(String(headers.ttl)), 'TTL is missing.')
    must(/^[\w-]{1,32}$/.test(String(headers.topic)), 'The topic is malformed.')
    const payload = JSON.parse(decrypt(body, this.own, this.auth))
    this.attempts.push({ headers, subject })
    this.open++
    response.on('close', () => this.open--)
    const reply = this.replies.shift() ?? 201
    if (reply === 201) this.accepted.push(payload)
    if (reply === 'trickle') response.writeHead(500).write('.')
    else if (typeof reply === 'number') response.writeHead(reply).end()
    else if (reply !== 'hang') response.writeHead(reply.status, reply.headers).end(reply.body)
  }
}

/** A push service on loopback, whose certificate this process trusts until it is closed. */
export async function startPushService() {
  const folder = tempFolder()
  const request =
    'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=push ' +
    '-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem'
  execFileSync(program('openssl'), request.split(' '), { cwd: folder, stdio: 'ignore' })
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(folder, name)))
  globalAgent.options.ca = cert

  const inboxes = new Map<string, Inbox>()
  const faults: string[] = []
  const server = createServer({ key, cert }, async (request, response) => {
    try {
      const inbox = inboxes.get(request.url)
      must(inbox && request.method === 'POST', `Nobody subscribed at ${request.url}.`)
      inbox.receive(request.headers, await buffer(request), response)
    } catch (error) {
      faults.push(String(error))
      response.writeHead(400).end()
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`

  return {
    host,
    /** For a server in another process. */
    env: { PUSH_HOSTS: host, NODE_EXTRA_CA_CERTS: join(folder, 'cert.pem') },
    /** What was wrong with the requests that it refused. */
    faults,
    subscribe(serverKey: string): Inbox {
      const path = `/push/${inboxes.size}`
      const inbox = new Inbox(`https://${host}${path}`, serverKey)
      inboxes.set(path, inbox)
      return inbox
    },
    close() {
      server.close().closeAllConnections()
      delete globalAgent.options.ca
      removeFolder(folder)
    },
  }
}

export type PushService = Awaited<ReturnType<typeof startPushService>>
