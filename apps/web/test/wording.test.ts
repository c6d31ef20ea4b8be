import { expect, test } from 'vitest'
import { isLocalOnly, parseRoute } from '../src/device/route.ts'
import { pickLanguage } from '../src/i18n/language.ts'
import { tellApart } from '../src/ui/tell-apart.ts'

/** Every message by its path, with 3 and 5 for its arguments. */
function spoken(messages: unknown, path = ''): [string, string][] {
  if (typeof messages === 'string') return [[path, messages]]
  if (typeof messages !== 'function') {
    return Object.entries(messages ?? {}).flatMap(([key, each]) => spoken(each, `${path}.${key}`))
  }
  return spoken(path.endsWith('invited') ? messages(['3', '5']) : messages(3, 5, 35, 0.5), path)
}

const messagesIn = (language: string) =>
  Promise.all(
    ['index', 'sheets', 'house-rules'].map((part) => import(`../src/i18n/${language}/${part}.ts`)),
  )

test.each(['de', 'fr', 'es'])('%s drops no name or number from a message', async (language) => {
  const figures = (all: unknown) =>
    spoken(all)
      .filter(([path]) => !/sameFace|noScore|tips|singles/.test(path))
      .map(([path, text]) => [path, text.match(/[35]/g)?.sort()])
  expect(figures(await messagesIn(language))).toEqual(figures(await messagesIn('en')))
})

test('the first language that the game speaks is chosen', () => {
  expect(pickLanguage(['pt-BR', 'FR-ca', 'de'])).toBe('fr')
  expect(pickLanguage(['ja'])).toBe('en')
})

test('names that read the same are numbered, past any number that was typed', () => {
  const names = tellApart(['Sam', 'sam', 'Sam (1)', 'Ana']).map((who) => who.name)
  expect(names).toEqual(['Sam (2)', 'sam (3)', 'Sam (1)', 'Ana'])
})

test('an initial is a whole character, and a right-to-left name keeps to itself', () => {
  const [family, sarah] = tellApart(['👨‍👩‍👧 Us', 'שרה'])
  expect(family?.initial).toBe('👨‍👩‍👧')
  expect(sarah?.name).toBe('\u2068שרה\u2069')
})

test.each([
  ['', { page: 'home' }],
  ['r/k7m-pr3/', { page: 'room', code: 'K7MPR3' }],
  ['r/K7M%20PR3/tv', { page: 'tv', code: 'K7MPR3' }],
  ['r/%E0%A4%A', { page: 'missing' }],
  ['g/abc', { page: 'review', id: 'abc' }],
])('the path "%s" leads to its page', (path, route) => {
  expect(parseRoute(path)).toEqual(route)
})

test('a loopback link is known to be of no use to others', () => {
  const hosts = ['localhost:3000', '127.0.0.1', '[::1]', '192.168.1.4', 'localhost.example']
  expect(hosts.map((host) => isLocalOnly(`http://${host}/`))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ])
})
