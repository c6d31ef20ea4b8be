import { PRESETS, resolveRules } from '@tenk/rules'
import { beforeEach, expect, test, vi } from 'vitest'

// The real catalogues need Svelte's compiler and a browser. These are the English ones.
vi.mock('../src/i18n/catalogue.svelte.ts', async () => {
  const { formats } = await import('../src/i18n/language.ts')
  return { catalogue: (english: object) => english, locale: { format: formats('en') } }
})

const disk = new Map<string, string>()
let full = false

vi.stubGlobal('localStorage', {
  getItem: (key: string) => disk.get(key) ?? null,
  setItem(key: string, text: string) {
    if (full) throw new DOMException('Full', 'QuotaExceededError')
    disk.set(key, text)
  },
})

beforeEach(() => {
  disk.clear()
  full = false
})

/** A page with a memory of its own, on the same storage. */
async function openTab() {
  vi.resetModules()
  const storage = await import('../src/device/storage.ts')
  const rules = await import('../src/rules/house-rules.ts')
  const names = () => rules.houseRulesWith(classic).map(({ name }) => name)
  return { ...storage, ...rules, names }
}

const classic = { preset: 'classic', rules: PRESETS.classic } as const
const short = resolveRules({ preset: 'classic', target: 3000 })

test('rule sets with the same values both stay, and a table goes by the one chosen', async () => {
  const tab = await openTab()
  for (const name of ['Oma', 'Opa']) tab.useForNextTable({ ...short, name })
  tab.keepHouseRules(short)
  expect(tab.names()).toEqual(['Opa', 'Oma'])
  tab.useForNextTable({ ...short, name: 'Oma' })
  expect((await openTab()).nextRules().name).toBe('Oma')
  tab.forgetHouseRules({ ...short, name: 'Oma' })
  expect([tab.names(), tab.keptTitleOf(short)]).toEqual([['Opa'], 'Opa'])
})

test('a named copy of a preset is not taken for the preset', async () => {
  const tab = await openTab()
  tab.useForNextTable({ ...classic, name: 'Sundays' })
  expect(tab.keptTitleOf(classic)).toBe('Sundays')
  tab.useForNextTable(classic)
  expect([tab.names(), tab.keptTitleOf(classic)]).toEqual([['Sundays'], 'Classic'])
})

test('thirty rule sets from two tabs all stay', async () => {
  const tabs = [await openTab(), await openTab()]
  for (let set = 0; set < 30; set++)
    tabs[set % 2]?.keepHouseRules(resolveRules({ preset: 'classic', target: 1000 + 50 * set }))
  expect((await openTab()).names()).toHaveLength(30)
})

test.each([
  ['[{"preset":"classic","jokers":2}]', { preset: 'classic', jokers: 2 }],
  ['[{"preset":"cla', '[{"preset":"cla'],
])('rules stored as %s stay until they are deleted', async (text, unreadable) => {
  disk.set('tenk.houseRules', text)
  const tab = await openTab()
  tab.keepHouseRules({ ...short, name: 'Oma' })
  expect((await openTab()).unreadableHouseRules()).toEqual([unreadable])
  tab.forgetUnreadableHouseRules()
  expect([tab.names(), tab.unreadableHouseRules()]).toEqual([['Oma'], []])
})

test('full storage is reported, and what it refused is saved once there is room', async () => {
  const tab = await openTab()
  full = true
  expect(tab.keepHouseRules({ ...short, name: 'Oma' })).toBe(false)
  full = false
  expect(tab.keepHouseRules({ ...short, name: 'Opa' })).toBe(true)
  expect((await openTab()).names()).toEqual(['Opa', 'Oma'])
})

test('a tab that was refused does not replace what another has saved since', async () => {
  const [refused, other] = [await openTab(), await openTab()]
  full = true
  refused.keepHouseRules({ ...short, name: 'Oma' })
  full = false
  other.keepHouseRules({ ...short, name: 'Opa' })
  expect(refused.keepHouseRules({ ...short, name: 'Tante' })).toBe(false)
  expect(other.names()).toEqual(['Opa'])
})

test('storage gets a format number, and a page leaves a newer format alone', async () => {
  const tab = await openTab()
  tab.save('name', 'Ana')
  expect(disk.get('tenk.format')).toBe('1')
  disk.set('tenk.format', '2')
  expect([tab.save('name', 'Bo'), tab.canRemember()]).toEqual([false, false])
  expect(Object.fromEntries(disk)).toEqual({ 'tenk.format': '2', 'tenk.name': '"Ana"' })
})
