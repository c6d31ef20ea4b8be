import { expect, test } from 'vitest'
import { parseRoomCode } from '../src/index.ts'

test.each([
  'K7M4XR',
  'k7m4xr',
  ' k7m 4xr\n',
  'K7M-4XR',
  'K7M–4XR.',
  'Ｋ７Ｍ４ＸＲ',
  'https://example.com/r/K7M4XR',
  'example.com/dice/r/k7m4xr/tv?from=chat#top',
  'Come and play: http://192.168.1.20:3000/r/K7M4XR!',
])('%j is the room K7M4XR', (typed) => {
  expect(parseRoomCode(typed)).toBe('K7M4XR')
})

test.each(['', 'K7M4X', 'K7M4XRR', 'https://example.com/', 'K7M4XÄ'])('%j is no code', (typed) => {
  expect(parseRoomCode(typed)).toBeNull()
})
