// Importing this keeps the pad's games and the named rule sets saved with the player, and sends a
// night its results, whichever page is open. No screen waits for it.
import { backOff } from '@tenk/protocol'
import { api } from '../../device/api.ts'
import { hasToken } from '../../device/memory.ts'
import { settings } from '../../device/settings.svelte.ts'
import { onHouseRulesKept } from '../../rules/house-rules.ts'
import { hasRuleSetsToSave, saveRuleSets } from '../../rules/saved-rule-sets.ts'
import { gameSaver } from './game-saver.svelte.ts'
import { games } from './kept-games.svelte.ts'
import { nightSender } from './night-sender.svelte.ts'
import { isSaved } from './saved-game.ts'

const PAUSE_MS = { first: 1000, longest: 30_000 }
/** How often a pad that is on show asks what other devices have done. */
const LOOK_MS = 4000
const ON_SHOW_MS = 12_000

/** `isBehind`: the latest attempt did not get through. */
export const saving = $state({ isBehind: false })

let ruleSetsAreDue = true
let running = false
let runAgain = false
let pauses = 0
let notedAt = -Infinity
let waiting: (() => void)[] = []
let timer: ReturnType<typeof setTimeout> | undefined

const shownGame = () => (games.isShown && games.isOpen ? games.all[0] : undefined)
const isDue = () => gameSaver.isDue || nightSender.isDue

/** Lets those who watch a game tell a long turn from a pad that has gone. */
async function noteOnShow(): Promise<void> {
  const game = shownGame()
  if (!game?.link || !isSaved(game) || performance.now() < notedAt + ON_SHOW_MS) return
  notedAt = performance.now()
  await api('PATCH /api/me/pads/:id/link', { id: game.id })
}

/** False if it is worth trying again. */
async function catchUp(): Promise<boolean> {
  games.sync()
  // A mere visitor leaves no trace.
  if (!hasToken() && !isDue() && !hasRuleSetsToSave()) return true
  // Games come first, so that a night is never sent one that another device has since corrected.
  const isDone = (await gameSaver.run()) && (await nightSender.run(shownGame()?.id))
  if (!isDone) return false
  await noteOnShow()
  if (!ruleSetsAreDue) return true
  ruleSetsAreDue = false
  const areSaved = await saveRuleSets()
  ruleSetsAreDue ||= !areSaved
  return areSaved
}

function runAfter(delayMs: number): void {
  clearTimeout(timer)
  timer = setTimeout(() => void run(), delayMs)
}

async function run(): Promise<void> {
  runAgain = running
  if (running) return
  running = true
  const served = waiting
  waiting = []
  const isDone = await catchUp().finally(() => (running = false))
  for (const resolve of served) resolve()
  saving.isBehind = !isDone
  pauses = isDone ? 0 : pauses + 1
  if (runAgain || (isDone && isDue())) runAfter(isDone ? 0 : PAUSE_MS.first)
  else if (document.hidden) return
  else if (!isDone) runAfter(backOff(pauses - 1, PAUSE_MS))
  else if (games.isShown) runAfter(LOOK_MS)
}

export function saveNow(): void {
  ruleSetsAreDue = true
  runAfter(0)
}

/** Resolves once other devices' games have been fetched, or that has been tried. */
export const caughtUp = () =>
  new Promise<void>((resolve) => {
    waiting.push(resolve)
    runAfter(0)
  })

games.onchange = () => {
  if (!running && isDue()) runAfter(0)
}
onHouseRulesKept(saveNow)
addEventListener('storage', games.sync)
addEventListener('pageshow', games.sync)
addEventListener('online', saveNow)
document.addEventListener('visibilitychange', () => {
  games.sync()
  if (!document.hidden) saveNow()
})
$effect.root(() => {
  $effect(() => {
    void settings.player.value
    saveNow()
  })
})
