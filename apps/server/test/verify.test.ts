import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { ALL_RULE_FIELDS, replay } from '@tenk/rules'
import { expect, onTestFinished, test } from 'vitest'
import { verify } from '../src/cli/verify.ts'
import { tenk } from './support/command.ts'
import { copyReleasedData } from './support/released-data.ts'
import { appFor, folderFor } from './support/table.ts'

const RECORD = join(import.meta.dirname, 'fixtures/format-1/record.json')
const fresh = () => JSON.parse(readFileSync(RECORD, 'utf8'))
const HOSTILE = '\u001b[2J\u009b\u202e\nVerified'
const UNSAFE = /(?!\n)\p{Cc}|\u202e|\nVerified/u

function verified(content: object | string) {
  const file = join(folderFor(), 'a game.json')
  const isText = typeof content === 'string' || Buffer.isBuffer(content)
  writeFileSync(file, isText ? content : JSON.stringify(content))
  return verify(file)
}

/** A record whose result agrees with these moves. */
function endingWith(moves: object[]) {
  const record = { ...fresh(), moves }
  const { start, moves: played } = replay(record)
  const { scores, over, winner } = played.at(-1)?.after ?? start
  return { ...record, scores, over, winner }
}

test('it prints the players, scores, winner and rules, and what is not sealed', async () => {
  const { players, scores, winner } = fresh()
  const { status, out } = await tenk(['verify', '-'], {}, { input: readFileSync(RECORD) })
  expect([status, out]).toEqual([0, expect.stringMatching(/^Verified/)])
  for (const [at, name] of players.entries()) {
    expect(out).toContain(`${scores[at].toLocaleString('en')}  player ${at + 1}`)
    expect(out).toContain(`player ${at + 1} is "${name}"`)
  }
  expect(out).toContain(`Winner: player ${winner + 1}\n`)
  for (const field of ALL_RULE_FIELDS) expect(out).toContain(`${field}=`)
  expect(out).toMatch(/\(steady bot\).*house rules.*target=2000.*choices.* are not sealed/s)
})

test('it reads a record however an editor or a shell saved it', async () => {
  const text = `\ufeff${JSON.stringify(fresh(), null, 2).replaceAll('\n', '\r\n')}\r\n`
  const plain = await verify(RECORD)
  for (const form of [text, Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
    expect(await verified(form)).toBe(plain)
  }
  await expect(verified(Buffer.from(text.slice(1), 'latin1'))).rejects.toThrow(/line \d+: .*UTF-8/)
  await expect(verified(text.replace('1,', '1'))).rejects.toThrow(/line 3: .*JSON/)
})

test('it names a false throw, and fails', async () => {
  const record = fresh()
  record.moves[0].thrown[0] = (record.moves[0].thrown[0] % 6) + 1
  expect(await tenk(['verify', '-'], {}, { input: JSON.stringify(record) })).toEqual({
    status: 1,
    out: '',
    err: expect.stringContaining('NOT VERIFIED\nMove 1: the throw'),
  })
})

test('it refuses a record with its moves deleted, or cut short', async () => {
  await expect(verified({ ...fresh(), moves: [] })).rejects.toThrow('do not follow from the moves')
  for (const kept of [0, 5]) {
    const record = endingWith(fresh().moves.slice(0, kept))
    await expect(verified(record)).rejects.toThrow(/NOT VERIFIED\n.*not finished/)
  }
})

test('swapped names change nothing that it calls verified, and a result changed by quitting shows', async () => {
  const { players, winner } = fresh()
  const swapped = players.map((_, at) => players[(at + 1) % players.length])
  const parts = (text: string) => text.split('Not checked, and only the word of the file:')
  const [checked, claimed] = parts(await verified({ ...fresh(), players: swapped }))
  expect(checked).toBe(parts(await verify(RECORD))[0])
  for (const name of players) expect(checked).not.toContain(name)
  expect(claimed).toContain(`player ${winner + 1} is "${swapped[winner]}"`)

  const quit = { step: 2, type: 'quit', by: 'person', hold: [], thrown: [], dice: [], points: 0 }
  const record = endingWith([0, 1].map((player) => ({ ...quit, player })))
  expect(await verified(record)).toMatch(/player 2 \(quit\).*Winner: .*, after a player quit/s)
})

test('no text from a record reaches the terminal raw, in a result or in an error', async () => {
  const record = fresh()
  const printed = await Promise.all(
    [
      { ...record, players: ['\u009b\u202e\u001b', HOSTILE, 'x'.repeat(500)] },
      { ...record, rules: { ...record.rules, [HOSTILE]: 1 } },
      HOSTILE,
    ].map((content) => verified(content).catch(({ message }) => message)),
  )
  printed.push(await verify(HOSTILE).catch(({ message }) => message))
  for (const text of printed) {
    expect(text).toContain('\\u001b')
    expect(text).not.toMatch(UNSAFE)
    expect(text).not.toContain('x'.repeat(20))
  }
})

test('given the link of a review, it fetches the record, and says whose word the names are', async () => {
  const DATA_DIR = folderFor()
  copyReleasedData(DATA_DIR)
  const { url, port } = await appFor({ env: { DATA_DIR, PUBLIC_URL: 'https://dice.test/dice' } })
  const { id } = fresh()
  const expected = (await verify(RECORD)).replace('the file', `the server at 127.0.0.1:${port}`)
  for (const path of [`g/${id}`, `dice/G/${id.toUpperCase()}/).`, `g/${id}?a#b`, `api/games/${id}`])
    expect(await verify(url + path)).toBe(expected)
  await expect(verify(`${url}g/${'0'.repeat(24)}`)).rejects.toThrow('no record of this game')
  await expect(verify(`${url}r/ABCDEF`)).rejects.toThrow('not the link of a review')
})

test('a link may hold the password of a proxy, and an answer that is not its record is refused', async () => {
  const { id } = fresh()
  const server = createServer(({ url, headers }, response) => {
    if (url.startsWith('/sign-in')) return response.end('<h1>Sign in</h1>')
    if (url.startsWith('/long')) return response.end(Buffer.alloc(33e6))
    if (headers.authorization !== `Basic ${btoa('ada:se@same')}`) response.statusCode = 401
    response.end(readFileSync(RECORD))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`
  const said = (link: string) => verify(`http://${link}`).catch(({ message }) => message)

  expect(await said(`${host}/g/${id}`)).toContain('it needs a login')
  const printed = await said(`ada:se%40same@${host}/g/${id}`)
  expect(printed).toMatch(/^Verified/)
  expect(printed).not.toContain('same')
  expect(await said(`ada:se%40same@${host}/g/abc123`)).toContain('another game')
  expect(await said(`${host}/sign-in/g/${id}`)).toContain('did not send a record')
  expect(await said(`${host}/long/g/${id}`)).toContain('too long')
})
