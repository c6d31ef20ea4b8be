import { settings } from './settings.svelte.ts'

/** A pitch in hertz, when it starts and how long it rings, in seconds. */
type Note = readonly [pitch: number, start: number, length: number]

const arpeggio = (pitches: number[], gap: number, length: number): Note[] =>
  pitches.map((pitch, index) => [pitch, index * gap, length])

const TUNES = {
  hold: arpeggio([740], 0, 0.07),
  release: arpeggio([494], 0, 0.07),
  refuse: arpeggio([185, 185], 0.13, 0.1),
  bank: arpeggio([988, 1319], 0.08, 0.3),
  bust: arpeggio([311, 262, 196], 0.16, 0.35),
  hotDice: arpeggio([523, 659, 784, 1047, 1319], 0.055, 0.22),
  onBoard: arpeggio([523, 784, 1047], 0.1, 0.4),
  finalRound: arpeggio([392, 392, 587], 0.2, 0.5),
  win: arpeggio([523, 659, 784, 1047, 784, 1047, 1319], 0.13, 0.6),
  turn: arpeggio([659, 880], 0.14, 0.5),
  dice: arpeggio([1400, 1100, 1700], 0.06, 0.03),
  chat: arpeggio([1175], 0, 0.12),
}

let audio: AudioContext | undefined

/** Browsers allow sound only after a gesture, so call this from one. */
export function allowSound(): void {
  if (!settings.sound.value || typeof AudioContext === 'undefined') return
  audio ??= new AudioContext()
  resumeSound()
}

/** Phones suspend a page's sound while it is hidden, or during a call. */
export function resumeSound(): void {
  // With no output device this never succeeds, and the game is silent.
  if (!document.hidden && audio?.state !== 'running') audio?.resume().catch(() => undefined)
}

function ring(notes: Note[], wave: OscillatorType, volume: number): void {
  if (!settings.sound.value || audio?.state !== 'running') return
  for (const [frequency, start, length] of notes) {
    const from = audio.currentTime + start
    const tone = new OscillatorNode(audio, { type: wave, frequency })
    const level = new GainNode(audio, { gain: 0 })
    level.gain.setValueAtTime(0, from).linearRampToValueAtTime(volume, from + 0.004)
    level.gain.exponentialRampToValueAtTime(0.001, from + length)
    tone.connect(level).connect(audio.destination)
    tone.start(from)
    tone.stop(from + length)
  }
}

export function playTune(tune: keyof typeof TUNES, delaySeconds = 0): void {
  const notes = TUNES[tune].map(([pitch, at, length]): Note => [pitch, at + delaySeconds, length])
  ring(notes, tune === 'refuse' ? 'square' : 'triangle', tune === 'refuse' ? 0.06 : 0.18)
}

export function vibrate(pattern: number[]): void {
  // Chromium logs an error for a page that vibrates before it has been touched.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern)
}
