import { HABITS, SECTIONS, type Section } from '@tenk/protocol'
import { PRESET_NAMES } from '@tenk/rules'

const PRESET = PRESET_NAMES.join('|')
const HABIT = HABITS.map((habit) => habit.replace(/[A-Z]/g, '-$&')).join('|')

/** What may follow each section in an address, as a pattern. */
const WITHIN: Record<Section, string> = {
  me: 'link|recover|privacy|erased|settings|continue|recovery',
  games: 'figures',
  c: '[\\w/-]+',
  night: '\\w+(/tv)?',
  learn: 'rules|chart',
  lesson: PRESET,
  puzzles: HABIT,
  analysis: '',
  daily: '\\d{4}-\\d\\d-\\d\\d',
  pad: 'live|night/\\w+/\\w+',
  computer: PRESET,
  online: '',
  local: '',
}

const ANY_PAGE = SECTIONS.map((section) => `${section}(/(${WITHIN[section]}))?`).join('|')
/** A sentence leaves its punctuation after a link, and a messenger may escape that, or the link's `#`. */
const PATH = new RegExp(`^/(${ANY_PAGE})(%[\\da-f]{2}|[^a-z\\d%])*$`, 'i')

/** No page's path is longer. It bounds the pattern's backtracking. */
const LONGEST_PATH = 300

/** Whether the web client has a page at this address. */
export function isInSection(url: string): boolean {
  const [path = ''] = url.split(/\?|%23/)
  return path.length <= LONGEST_PATH && PATH.test(path)
}
