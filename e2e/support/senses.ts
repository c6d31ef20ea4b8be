import type { Device } from './device.ts'

/** What a page has done to be heard or felt, and whether it keeps the screen on. */
interface Senses {
  sounds: number
  buzzes: number
  awake: boolean
}

/** Runs in the page. Sounds still play; the motor and the screen are not there to be used. */
function listenIn(): void {
  const senses: Senses = { sounds: 0, buzzes: 0, awake: false }
  Object.assign(window, { senses })
  const { start } = AudioBufferSourceNode.prototype
  AudioBufferSourceNode.prototype.start = function (...times) {
    senses.sounds++
    start.apply(this, times)
  }
  navigator.vibrate = () => ++senses.buzzes > 0
  const request = async () => {
    senses.awake = true
    return { release: () => (senses.awake = false) }
  }
  Object.defineProperty(navigator, 'wakeLock', { value: { request } })
}

/** Call before the page loads. */
export async function sensesOf({ page }: Device): Promise<() => Promise<Senses>> {
  await page.addInitScript(listenIn)
  return () => page.evaluate<Senses>('senses')
}
