import type { GameView } from '@tenk/protocol'
import { facesAt, positionsInPlay, type Move } from '@tenk/rules'
import { remarkOn } from '../board/notes.ts'
import { newsOf, tellMove, tellTurn } from '../board/wording.ts'
import { locale, t } from '../i18n/index.ts'
import { wasAway, type Player } from './players.ts'
import type { Session } from './session.svelte.ts'
import { sceneOf } from './shown-turn.ts'

export function whoseTurn(session: Session, player: Player | undefined): string {
  if (!player?.own) return t.table.turnOf(player?.name ?? '')
  const shared = session.own.length > 1
  if (player.standIn) return shared ? t.table.standInFor(player.name) : t.table.standIn
  return shared ? t.table.yourTurnAs(player.name) : t.table.yourTurn
}

export function resultOf(session: Session, game: GameView): string {
  const winner = session.player(game, game.winner)
  if (!winner) return t.over.noWinner
  return wasAway(game, game.winner) ? t.over.botFirst : t.moment.win(winner.name)
}

/** One line for a move that ended a turn or changed who plays; '' for any other. */
export function latestNews(session: Session, game: GameView): string {
  const { last } = game
  return last ? newsOf(last, session.player(game, last.player)?.name ?? '') : ''
}

/** The faces that a move held. Hot dice have been thrown again, so theirs are gone. */
const heldIn = ({ dice, hold, hotDice }: Move) => (hotDice ? [] : facesAt(dice, hold))

/** All that a screen reader says of one move, in the order in which it happened. */
export function tell(session: Session, game: GameView): string {
  const { last } = game
  const mover = session.player(game, last?.player ?? null)
  const news = latestNews(session, game)
  const scene = sceneOf(session, game)
  const said = [last ? '' : t.told.started]
  if (last && mover) {
    const held = heldIn(last)
    // Players have just heard their own hold, as they picked it.
    const knowsHold = mover.own && last.by === 'person'
    if (held.length > 0 && !knowsHold) said.push(t.told.holds(mover.name, held.join(', ')))
    if (last.hotDice && !last.turnEnded) said.push(t.moment.hotDice)
    if (last.type === 'roll') said.push(t.told.throws(mover.name, last.thrown.join(', ')))
    if (news) said.push(`${news}.`)
    said.push(...tellMove(scene))
    if (last.points > 0) said.push(t.told.score(game.scores[last.player] ?? 0))
    if (last.finalRound) said.push(t.moment.finalRound)
    else if (last.onBoard && !game.over) said.push(t.moment.onBoard)
  }
  if (game.over) said.push(`${resultOf(session, game)}.`)
  else if (!last || last.turnEnded)
    said.push(`${whoseTurn(session, session.player(game, game.turn))}.`)
  if (!game.over) said.push(...tellTurn(scene))
  return said.filter(Boolean).join(' ')
}

/** The table as it stands, for a player who asks to hear it again. */
export function recap(session: Session, game: GameView): string {
  const inPlay = positionsInPlay(game.dice.length, game.waiting)
  const scene = sceneOf(session, game)
  const scores = game.scores.map((score, player) => {
    const remark = remarkOn(scene.rules, game, player)
    return `${scene.nameOf(player)} ${locale.format.num(score)}${remark ? `, ${remark}` : ''}.`
  })
  return [
    `${whoseTurn(session, session.player(game, game.turn))}.`,
    ...inPlay.map((at) => `${t.table.die(at + 1, game.dice[at] ?? 0)}.`),
    t.told.hand(game.hand),
    ...tellTurn(scene),
    ...scores,
  ].join(' ')
}
