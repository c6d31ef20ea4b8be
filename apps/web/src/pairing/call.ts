import { playSound, vibrate } from '../device/sound.ts'

/** Tells someone who may have looked away that a stranger has come. */
export function callPlayer(): void {
  playSound('turn')
  vibrate([120, 60, 120])
}
