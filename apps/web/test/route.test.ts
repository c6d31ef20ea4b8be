import { expect, it } from 'vitest'
import { parseRoute } from '../src/device/route.ts'
import { pathOfTyped } from '../src/device/typed-path.ts'

const GAME = '0123456789abcdef01234567'
const KEY = 'ab'.repeat(16)

it.each([
  ['r/ACE347', { page: 'room', code: 'ACE347' }],
  ['R/ace347).', { page: 'room', code: 'ACE347' }],
  ['r/ACE347%E2%80%9D/', { page: 'room', code: 'ACE347' }],
  ['r/ACE%20347%', { page: 'missing' }],
  ['r/ACE347/TV!', { page: 'tv', code: 'ACE347' }],
  [`G/${GAME.toUpperCase()}%5D,`, { page: 'review', id: GAME }],
  ['FAIR.', { page: 'fair' }],
  ['.', { page: 'home' }],
])('reads the path %s', (path, route) => {
  expect(parseRoute(path)).toEqual(route)
})

it.each([
  ['ace-347', 'r/ACE347'],
  [`(https://dice.test/r/ACE347#seat=${KEY}).`, `r/ACE347#seat=${KEY}`],
  [`https://dice.test/r/ACE347#seat=${KEY}`.toUpperCase(), `r/ACE347#seat=${KEY}`],
  [`https://dice.test/r/ACE347%23seat=${KEY}`, `r/ACE347#seat=${KEY}`],
  [`https://dice.test/r/ACE347%23seat%3d${KEY}`, `r/ACE347#seat=${KEY}`],
  ['https://dice.test/r/ACE347/TV.', 'r/ACE347/tv'],
  [`Look: https://dice.test/g/${GAME}.`, `g/${GAME}`],
  [`Join: https://dice.test/r/ACE347%23key%3D${KEY}!`, `r/ACE347#key=${KEY}`],
  [`https://dice.test/r/ACE347/tv#key=${KEY}`, `r/ACE347/tv#key=${KEY}`],
  [`https://dice.test/c/ACE34779#invite=${KEY}.`, `c/ACE34779#invite=${KEY}`],
  [`https://dice.test/night/ACE34779/tv#key=${KEY}`, `night/ACE34779/tv#key=${KEY}`],
  ['https://dice.test/me/link#ACE347AC', 'me/link#ACE347AC'],
  ['abc', null],
])('follows %s from the home page', (typed, path) => {
  expect(pathOfTyped(typed)).toBe(path)
})
