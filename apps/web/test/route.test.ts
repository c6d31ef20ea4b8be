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
  ['Code: 3VJCKW', 'r/3VJCKW'],
  ['code 3vjckw', 'r/3VJCKW'],
  ['Table 3VJ-CKW.', 'r/3VJCKW'],
  ['Use the 3VJ CKW one', 'r/3VJCKW'],
  ['Tisch „3VJCKW“, bis gleich!', 'r/3VJCKW'],
  ['[20:14] Ana: change of plan, we prefer 3VJCKW tonight', 'r/3VJCKW'],
  ['Change to VJCKWA, then', 'r/VJCKWA'],
  ['code: vjckwa!', 'r/VJCKWA'],
  ['r/3VJCKW', 'r/3VJCKW'],
  [
    `https://mail.test/?u=https%3A%2F%2Fdice.test%2Fr%2FACE347%23key%3D${KEY}&h=1`,
    `r/ACE347#key=${KEY}`,
  ],
  ['https://dice.test/%23rules?preset=classic', '#rules?preset=classic'],
  ['3VJCKW or ACE347', null],
  ['I prefer not to', null],
  ['Code: 3VJCKWA', null],
  ['https://dice.test/center', null],
  ['abc', null],
])('follows %s from the home page', (typed, path) => {
  expect(pathOfTyped(typed)).toBe(path)
})
