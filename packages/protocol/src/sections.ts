/** The first parts of the addresses of the pages that are not a table's, a game's or the home page. */
export const SECTIONS = [
  'me',
  'games',
  'c',
  'night',
  'learn',
  'lesson',
  'puzzles',
  'analysis',
  'daily',
  'pad',
  'computer',
  'online',
  'local',
] as const
export type Section = (typeof SECTIONS)[number]
