import { playTune, vibrate } from '../device/sound.ts'

/** Tells someone who may have looked away that a stranger has come. */
export function callPlayer(): void {
  playTune('turn')
  vibrate([120, 60, 120])
}
