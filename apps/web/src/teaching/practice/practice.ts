import { whyNoBank } from '../../board/wording.ts'
import { SoloGame, type Guidance } from './solo-game.svelte.ts'
import { practiceWords } from './words/index.ts'

/** Turn after turn, with this device's own dice. */
export class Practice extends SoloGame {
  get guidance(): Guidance {
    const { game, last, table, controls } = this
    if (!last) return practiceWords.first
    if (last.turnEnded) return last.bust ? practiceWords.bust : practiceWords.banked
    const choice = controls.choice
    if (!choice) return practiceWords.keep
    if (choice.diceLeft === 0) return practiceWords.hotDice
    return whyNoBank(table.rules, game, choice) ? practiceWords.more : practiceWords.choose
  }

  protected throwDice(count: number): number[] {
    return Array.from(crypto.getRandomValues(new Uint32Array(count)), (drawn) => (drawn % 6) + 1)
  }
}
