import { fetchPart } from './parts.ts'
import { settings } from './settings.svelte.ts'
import type * as Sounds from './sounds.ts'

let audio: AudioContext | undefined
/** The game is silent until they have come. */
let sounds: typeof Sounds | undefined

/** Browsers allow sound only after a gesture, so call this from one. */
export function allowSound(): void {
  if (!settings.sound.value || typeof AudioContext === 'undefined') return
  audio ??= new AudioContext()
  resumeSound()
  if (!sounds) void loadSounds()
}

export async function loadSounds(): Promise<void> {
  const part = await fetchPart(() => import('./sounds.ts'))
  if (part.ok) sounds = part.value
}

/** Phones suspend a page's sound while it is hidden, or during a call. */
export function resumeSound(): void {
  // With no output device this never succeeds, and the game is silent.
  if (!document.hidden && audio?.state !== 'running') audio?.resume().catch(() => undefined)
}

/** Plays `hits` as if they had begun `agoMs` ago, which may be negative. Gives a way to stop them. */
export function playHits(hits: readonly Sounds.Hit[], agoMs = 0): (() => void) | undefined {
  if (!settings.sound.value || audio?.state !== 'running' || !sounds) return undefined
  const samples = sounds.render(hits, Math.random() * 2 ** 31)
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: sounds.SAMPLE_RATE })
  buffer.copyToChannel(samples, 0)
  const source = new AudioBufferSourceNode(audio, { buffer })
  source.connect(audio.destination)
  source.start(audio.currentTime + Math.max(0, -agoMs / 1000), Math.max(0, agoMs / 1000))
  return () => source.stop()
}

export function playSound(cue: keyof typeof Sounds.CUES, delaySeconds = 0): void {
  if (sounds) playHits(sounds.CUES[cue], -delaySeconds * 1000)
}

export function vibrate(pattern: number[]): void {
  // Chromium logs an error for a page that vibrates before it has been touched.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern)
}
