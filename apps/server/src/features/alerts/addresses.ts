import { isIP } from 'node:net'

/** Chrome's push service. Its other channels, and builds of Chromium, get a numbered host. */
const GOOGLE = /^(fcm\.googleapis\.com|jmt\d+\.google\.com)$/
/** Those of Safari, Edge and Firefox. */
const OTHERS =
  /^([a-z\d-]+\.)+(push\.apple\.com|notify\.windows\.com|push\.services\.mozilla\.com)$/

const PRIVATE_NAME = /^[^.]*$|\.(localhost|invalid|local|test)$/
/** Stands for a site that has no public name. It is reserved for examples, so it names nobody. */
const NO_SITE = 'https://example.com/'

const parse = (url: string) => (URL.canParse(url) ? new URL(url) : null)

/** Whether alerts may be sent there. `extraHosts` are the operator's: `host` or `host:port`. */
export function isPushAddress(endpoint: string, extraHosts: string[]): boolean {
  const url = parse(endpoint)
  if (url?.protocol !== 'https:' || url.username || url.password) return false
  // `host` has the port in it unless that is 443, so a name alone allows no other port.
  const isListed = extraHosts.some((host) => parse(`https://${host}`)?.host === url.host)
  return isListed || GOOGLE.test(url.host) || OTHERS.test(url.host)
}

/** The part of an address that may be logged. The rest is a secret. */
export const serviceOf = (endpoint: string) => parse(endpoint)?.host ?? ''

export const isAtGoogle = (endpoint: string) => GOOGLE.test(serviceOf(endpoint))

/** How the game at `root` names itself to push services. Apple's refuses a name that is not public. */
export function siteOf(root: string): string {
  const url = parse(root)
  if (!url || PRIVATE_NAME.test(url.hostname) || isIP(url.hostname)) return NO_SITE
  return `https://${url.host}${url.pathname}`
}
