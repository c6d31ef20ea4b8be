import { Failure, messageOf } from '../lib/failure.ts'
import { printable } from '../lib/printable.ts'

/** A review's page or its record, under any sub-path, with whatever a message put after it. */
const GAME_PATH = /^(.*?\/)(?:g|api\/games)\/([\da-f]+)(?:\/review)?[^\w]*$/i
const WAIT_MS = 30_000
/** Far more than the record of the longest game. */
const MOST_BYTES = 32e6

export const isLink = (text: string) => /^https?:\/\//i.test(text)

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = []
  let bytes = 0
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((bytes += chunk.length) > MOST_BYTES) throw new Error('the answer is too long for a record')
    chunks.push(chunk)
  }
  return Buffer.concat(chunks).toString()
}

/** Fetches the record that a review's link leads to. A password in the link goes to the proxy, and into no message. */
export async function fetchLinked(link: string) {
  const given = URL.canParse(link) ? new URL(link) : null
  const [, root, typedId] = GAME_PATH.exec(given?.pathname ?? '') ?? []
  if (!given || !root || !typedId) {
    throw new Failure('This is not the link of a review. One looks like https://example.com/g/ID.')
  }
  const { origin, host, username, password } = given
  const id = typedId.toLowerCase()
  try {
    const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64')
    const response = await fetch(`${origin}${root}api/games/${id}`, {
      headers: username ? { authorization: `Basic ${login}` } : {},
      signal: AbortSignal.timeout(WAIT_MS),
    })
    const text = await textOf(response)
    if (response.status === 404) throw new Error('it has no record of this game')
    if (response.status === 401)
      throw new Error(`it needs a login, as in https://NAME:PASSWORD@${host}/…`)
    if (!response.ok) throw new Error(`it answered with status ${response.status}`)
    return { id, host, text }
  } catch (error) {
    const cause = error instanceof Error ? (error.cause ?? error) : error
    throw new Failure(`The record cannot be fetched from ${host}: ${printable(messageOf(cause))}`)
  }
}
