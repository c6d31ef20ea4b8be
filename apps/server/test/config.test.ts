import { describe, expect, test } from 'vitest'
import { lanAddress } from '../src/lib/addresses.ts'
import { welcome } from '../src/cli/welcome.ts'
import { readConfig } from '../src/lib/config.ts'
import { fairDice } from '../src/lib/dice.ts'
import { seededDice } from './support/app.ts'
import { appFor, newRoom } from './support/table.ts'
import { wire } from './support/wire.ts'

describe('a setting', () => {
  test.each([
    ['PORT', ' 8080 ', 8080],
    ['PORT', '', 3000],
    ['HOST', '[::1]', '::1'],
    ['RATE_LIMITS', 'TRUE', true],
    ['RATE_LIMITS', '1', true],
    ['RATE_LIMITS', 'Off', false],
    ['RATE_LIMITS', '0', false],
    ['LOG_LEVEL', 'WARNING', 'warn'],
    ['BOT_PACE_MS', '0', 0],
    ['CREATE_PASSWORD', '', undefined],
    ['CREATE_PASSWORD', '"secret"', 'secret'],
    ['CREATE_PASSWORD', '“secret”', 'secret'],
    ['CREATE_PASSWORD', `'tis "so"`, `'tis "so"`],
    ['PORT', "'8080'", 8080],
    ['DATABASE_URL', 'postgres://ada:a#b/c@db:5432/x', 'postgres://ada:a%23b%2Fc@db:5432/x'],
    ['DATABASE_URL', 'postgres://ada:p%40w@db/x?user=a@b', 'postgres://ada:p%40w@db/x?user=a@b'],
    ['DATABASE_URL', 'postgres://db:5432/x?password=a@b', 'postgres://db:5432/x?password=a@b'],
    ['DATABASE_URL', 'postgres://ada:12/b?c=d@db/x', 'postgres://ada:12%2Fb%3Fc%3Dd@db/x'],
    ['DATABASE_URL', 'postgres:///x?host=/run/postgresql', 'postgres:///x?host=/run/postgresql'],
    ['DATABASE_URL', 'postgres://ada@azure:pw@[::1]/x', 'postgres://ada@azure:pw@[::1]/x'],
    ...['?sslrootcert=/me@corp/ca.pem', '?user=me&password=a@b/c', '?', '?&ssl', '#x'].flatMap(
      (end) =>
        ['postgres://ada:pw@db/x', 'postgres://db:5432/x'].map((url) => [
          'DATABASE_URL',
          url + end,
          url + end,
        ]),
    ),
    ['CREATE_PASSWORD', "'a' or 'b'", "'a' or 'b'"],
    ['PUBLIC_URL', 'https://dice.test/my game', 'https://dice.test/my%20game/'],
    ['PUBLIC_URL', 'https://https://dice.test', 'https://dice.test/'],
    ['PUBLIC_URL', 'https://würfel.test/', 'https://xn--wrfel-kva.test/'],
    ['PUBLIC_URL', 'https://Example.com', 'https://example.com/'],
    ['PUBLIC_URL', 'HTTP://example.com:8080/dice//', 'http://example.com:8080/dice/'],
    ['PUBLIC_URL', 'http://192.168.1.20:3000', 'http://192.168.1.20:3000/'],
  ])('%s=%j is read as %j', (name, value, read) => {
    expect(readConfig({ [name]: value })[name]).toBe(read)
  })

  test.each([
    ['redis://cache:6379', 'redis://cache:6379'],
    ['redis://:a#b/c@cache/1', 'redis://:a%23b%2Fc@cache/1'],
    ['Valkeys://:pw@cache', 'rediss://:pw@cache'],
  ])('REDIS_URL=%s is read as %s', (REDIS_URL, read) => {
    expect(readConfig({ REDIS_URL, DATABASE_URL: 'postgresql://db/tenk' }).REDIS_URL).toBe(read)
  })

  test.each([
    ['TRUE', [true, false]],
    ['2', [true, true]],
    ['no', [false, false]],
    ['10.0.0.0/8, loopback', [true, false]],
  ])('TRUST_PROXY=%s believes the right proxies', (TRUST_PROXY, believed) => {
    expect(['10.0.0.1', '192.0.2.1'].map(readConfig({ TRUST_PROXY }).TRUST_PROXY)).toEqual(believed)
  })

  test.each([
    ['PORT', '70000', 'a port from 0 to 65535'],
    ['PUBLIC_URL', 'example.com', 'https://example.com'],
    ['PUBLIC_URL', 'https://http://dice.test', 'one scheme'],
    ['PUBLIC_URL', 'https://https//dice.test', 'one scheme'],
    ['DATABASE_URL', 'postgres://user:hunter2', 'user:password@host'],
    ['DATABASE_URL', 'mysql://user:hunter2@db', 'postgres://'],
    ['TRUST_PROXY', 'nginx', 'a number of proxies'],
    ['RATE_LIMITS', 'maybe', 'on or off'],
    ['LOG_LEVEL', 'loud', 'fatal, error'],
    ['RETENTION_DAYS', '0', 'from 1'],
    ['REDIS_URL', 'redis://cache', 'needs DATABASE_URL'],
  ])('%s=%s is refused by name, with what is allowed', (name, value, allowed) => {
    expect(() => readConfig({ [name]: value })).toThrow(
      new RegExp(`^${name} (?!.*hunter2).*${allowed}`),
    )
  })
})

describe('the address for other devices', () => {
  const card = (address: string, internal = false) => [{ address, family: 'IPv4', internal }]
  const interfaces = () => ({
    lo: card('127.0.0.1', true),
    docker0: card('172.17.0.1'),
    tun0: card('10.8.0.2'),
    wlan0: card('192.168.1.20'),
  })
  const laptop = { inContainer: false, interfaces }

  test("is the home network's, and never a container's own", () => {
    expect(lanAddress(undefined, laptop)).toBe('192.168.1.20')
    expect(lanAddress('10.8.0.2', laptop)).toBe('10.8.0.2')
    expect(lanAddress('127.0.0.1', laptop)).toBeNull()
    expect(lanAddress(undefined, { inContainer: true, interfaces })).toBeNull()
  })

  test('is printed with its QR code, or else with why it is not', () => {
    const printed = welcome(readConfig({}), 3000, 'http://192.168.1.20:3000/')
    expect(printed).toMatch(/localhost:3000.*192\.168\.1\.20:3000.*█/s)
    expect(welcome(readConfig({}), 3000, null)).toContain('Set PUBLIC_URL')
  })

  test('is told to a page that was opened on localhost, and to no other', async () => {
    const machine = { inContainer: false, interfaces: () => ({ eth0: card('127.0.0.1') }) }
    const { url } = await appFor({ machine })
    const room = await newRoom(url)
    const told = async (host: string) => {
      const client = wire(url, { room }, { extraHeaders: { host } })
      await client.admitted
      return client.latest('hello').shareUrl
    }
    expect([await told('localhost:3000'), await told('dice.example')]).toEqual([url, null])
  })
})

test("the server's dice show all six faces evenly, and its secrets differ", () => {
  const thrower = fairDice.thrower(seededDice(6).drawSecret(), [])
  const faces = Array.from({ length: 60_000 }, (_, n) => thrower(n, 6)).flat()
  const counts = [1, 2, 3, 4, 5, 6].map((face) => faces.filter((it) => it === face).length)
  const chiSquare = counts.reduce((sum, count) => sum + (count - 60_000) ** 2 / 60_000, 0)
  expect(chiSquare, 'fair dice pass 20.5 once in a thousand seeds').toBeLessThan(20.5)
  expect(new Set(Array.from({ length: 100 }, fairDice.drawSecret)).size).toBe(100)
})
