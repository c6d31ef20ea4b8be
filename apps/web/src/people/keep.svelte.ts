// Importing this keeps the player: it gets them back by the cookie, has the cookie renewed, and
// makes a newcomer one of their people. No screen waits for it.
import type { Result } from '@tenk/client'
import { backOff, isWorthResending } from '@tenk/protocol'
import { deviceToken, hasToken } from '../device/memory.ts'
import { settings } from '../device/settings.svelte.ts'
import { renewCookie, tryCookie } from './cookie.ts'
import { me } from './profile.svelte.ts'

const PAUSE_MS = { first: 1000, longest: 60_000 }

let cookieIsDue = true
let running = false
let runAgain = false
let pauses = 0
let timer: ReturnType<typeof setTimeout> | undefined

/** The name of someone who is using this device, and whom the server does not know yet. */
const newName = () => (me.person ? '' : settings.name.value)

async function greet(): Promise<Result<unknown>> {
  if (!hasToken()) {
    const answer = await tryCookie()
    if (!answer.ok || !answer.value.profile) return answer
    deviceToken()
    me.take(answer.value.profile)
  }
  const answer = await renewCookie()
  if (answer.ok) me.take(answer.value)
  // A proxy that hides the site's address gets no cookie, but all else works.
  return !answer.ok && answer.code === 'forbidden' ? me.ask('GET /api/me/profile') : answer
}

/** False if it is worth trying again. */
async function catchUp(): Promise<boolean> {
  const hasFailed = (answer: Result<unknown>) => !answer.ok && isWorthResending(answer.code)
  if (cookieIsDue) {
    cookieIsDue = false
    if (hasFailed(await greet())) {
      cookieIsDue = true
      return false
    }
  }
  const name = newName()
  if (name === '' || !hasToken()) return true
  return !hasFailed(await me.ask('POST /api/me/people', { body: { name } }))
}

function runAfter(delayMs: number): void {
  clearTimeout(timer)
  timer = setTimeout(() => void run(), delayMs)
}

async function run(): Promise<void> {
  runAgain = running
  if (running) return
  running = true
  const isDone = await catchUp()
  running = false
  if (runAgain) runAfter(0)
  else if (!isDone && !document.hidden) runAfter(backOff(pauses, PAUSE_MS))
  pauses = isDone ? 0 : pauses + 1
}

function greetAgain(): void {
  cookieIsDue = true
  runAfter(0)
}

addEventListener('tenk.token', greetAgain)
addEventListener('online', () => runAfter(0))
// A page may stay open for weeks, above all in an installed game.
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) greetAgain()
})
$effect.root(() => {
  $effect(() => {
    if (newName() !== '') runAfter(0)
  })
})
void run()
