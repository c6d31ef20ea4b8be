import type { FastifyReply, FastifyRequest } from 'fastify'
import { DAY_MS, SECOND_MS } from '../../lib/clock.ts'
import type { Config } from '../../lib/config.ts'
import { Refused } from '../../lib/refused.ts'
import type { Cookies } from './cookies.ts'

/** Version 1.1 set the cookie under this very name. */
const COOKIE = 'tenk_player'
/** How many of a browser's cookies are tried. */
const COOKIES_TRIED = 8
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = (400 * DAY_MS) / SECOND_MS

/** A browser sends a cookie to every port of a host name, so the port that it sees is in the name. */
function nameFor({ headers: { origin = '' }, protocol, host }: FastifyRequest): string {
  const site = [origin, `${protocol}://${host}`].find((url) => URL.canParse(url))
  const url = new URL(site ?? 'http://localhost')
  return `${COOKIE}_${url.port || (url.protocol === 'https:' ? 443 : 80)}`
}

/** The player's cookie as it travels in requests and answers. */
export class BrowserCookie {
  private readonly publicUrl: URL | undefined

  constructor(
    config: Config,
    private readonly cookies: Cookies,
  ) {
    this.publicUrl = config.PUBLIC_URL ? new URL(config.PUBLIC_URL) : undefined
  }

  /**
   * Refuses what a page of another origin has sent. Over plain HTTP a browser sends no
   * `Sec-Fetch-Site`, so `Origin` must say. A program sends neither.
   */
  checkOrigin(request: FastifyRequest): void {
    const { origin, host, 'sec-fetch-site': site } = request.headers
    const own = [host, request.host, this.publicUrl?.host]
    const isOwn = (from: string) => URL.canParse(from) && own.includes(new URL(from).host)
    if (site ? site !== 'same-origin' : origin !== undefined && !isOwn(origin))
      throw new Refused('forbidden', 'Only the game’s own pages can ask for this.')
  }

  /** One under another name still counts if it is this server's, which may have changed its port. */
  read(request: FastifyRequest): Promise<string | undefined> {
    this.checkOrigin(request)
    const others = Object.keys(request.cookies).filter((name) => name.startsWith(COOKIE))
    const names = [...new Set([nameFor(request), ...others])].slice(0, COOKIES_TRIED)
    return this.cookies.firstKnown(names.flatMap((name) => request.cookies[name] ?? []))
  }

  /** `sent` is what `read` gave. */
  set(reply: FastifyReply, cookie: string, sent: string | undefined, path?: string): void {
    const { request } = reply
    const attributes = this.attributes(request, path)
    void reply.setCookie(nameFor(request), cookie, { ...attributes, maxAge: COOKIE_SECONDS })
    if (sent && request.cookies[COOKIE] === sent) void reply.clearCookie(COOKIE, attributes)
  }

  clear(reply: FastifyReply, path?: string): void {
    void reply.clearCookie(nameFor(reply.request), this.attributes(reply.request, path))
  }

  private attributes(request: FastifyRequest, path = this.publicUrl?.pathname ?? '/') {
    // A browser drops a secure cookie that comes over plain HTTP. Only it knows what it used.
    const secure = (request.headers.origin ?? `${request.protocol}:`).startsWith('https:')
    return { path, httpOnly: true, sameSite: 'strict' as const, secure }
  }
}
