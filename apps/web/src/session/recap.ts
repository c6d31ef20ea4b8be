import type { GameView } from '@tenk/protocol'
import { positionsInPlay } from '@tenk/rules'
import { locale, t } from '../i18n/index.ts'
import { whoseTurn } from './narration.ts'
import type { Session } from './session.svelte.ts'
import { sceneOf } from './shown-turn.ts'
import { wording } from '../board/current-wording.svelte.ts'

/** The table as it stands, for a player who asks to hear it again. */
export function recap(session: Session, game: GameView): string {
  const inPlay = positionsInPlay(game.dice.length, game.waiting)
  const scene = sceneOf(session, game)
  const scores = game.scores.map((score, player) => {
    const remark = wording.remarkOn?.(scene.rules, game, player)
    return `${scene.nameOf(player)} ${locale.format.num(score)}${remark ? `, ${remark}` : ''}.`
  })
  return [
    `${whoseTurn(session, session.player(game, game.turn))}.`,
    ...inPlay.map((at) => `${t.table.die(at + 1, game.dice[at] ?? 0)}.`),
    t.told.hand(game.hand),
    ...(wording.tellTurn?.(scene) ?? []),
    ...scores,
  ].join(' ')
}
