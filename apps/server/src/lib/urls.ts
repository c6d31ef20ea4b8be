const HOST = String.raw`(?:\[[^\]]*\]|[^:@/?#]*)(?::\d*)?`
const PARAMETER = String.raw`ssl\w*|user|password|host|port|options|application_name`
/** An `@` with `host/` after it ends a password, unless the query begins with a known parameter. */
const QUERY = String.raw`\?(?:${PARAMETER}|(?!.*@[^&]*/)\w+)=[^#]*`
const HOST_AND_REST = `${HOST}(?:/[^@?#]*)?(?:${QUERY}|[?#][^@]*)?`
/** The first reads a well-formed URL. The second lets the password run to the last `@`. */
const WITH_PASSWORD = [String.raw`[^/?#]*`, '.*'].map(
  (password) => new RegExp(String.raw`^(\w+://[^:/?#]*:)(${password})(@${HOST_AND_REST})$`),
)
const WITHOUT_PASSWORD = new RegExp(String.raw`^\w+://(?:[^:/?#]*@)?${HOST_AND_REST}$`)

function unescaped(password: string): string {
  try {
    return decodeURIComponent(password)
  } catch {
    return password
  }
}

/** A database's URL with its password escaped, whether or not it was. Throws if it is no URL. */
export function withEscapedPassword(typed: string): string {
  const url = typed.replaceAll(' ', '%20')
  if (WITHOUT_PASSWORD.test(url)) return url
  const [, before, password, after] =
    WITH_PASSWORD.map((pattern) => pattern.exec(typed)).find(Boolean) ?? []
  if (password === undefined) throw new Error('This is not a URL.')
  return `${before}${encodeURIComponent(unescaped(password))}${after}`.replaceAll(' ', '%20')
}

/** The game's root, with a closing slash. Throws if `typed` cannot be one. */
export function readPublicUrl(typed: string): string {
  // A whole address pasted after a ready-made https:// doubles the scheme.
  const text = typed.replace(/^(https?:\/\/)\1+/i, '$1')
  const { origin, hostname, pathname } = new URL(text)
  const isHost = /^([\w.-]+|\[.+\])$/.test(hostname) && !/^https?$/.test(hostname)
  if (!isHost || !/^https?:\/\/[^?#@]+$/i.test(text) || pathname.includes(':/')) {
    throw new Error('This is not the address of a site.')
  }
  return origin + pathname.replace(/\/*$/, '/')
}
