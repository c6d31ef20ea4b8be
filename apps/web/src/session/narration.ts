import type { GameView } from '@tenk/protocol'
import { facesAt, positionsInPlay, readHold, type Move, type RuleSet } from '@tenk/rules'
import { locale, t } from '../i18n/index.ts'
import type { Player } from './players.ts'
import type { Session } from './session.svelte.ts'
import { momentOf } from '../board/frame.ts'

/** "Full house · 800", or '' for dice that are no hold. */
export function nameHold(rules: RuleSet, faces: number[]): string {
  const reading = readHold(rules, faces)
  if (!reading) return ''
  const parts = reading.combinations.map(({ kind, faces: [face = 0, ...others] }) =>
    kind === 'singles' || kind === 'ofAKind'
      ? t.table.sameFace(others.length + 1, face)
      : t.rules.combinations[kind],
  )
  return `${parts.join(' + ')} · ${locale.format.num(reading.points)}`
}

export function whoseTurn(session: Session, player: Player | undefined): string {
  if (!player?.own) return t.table.turnOf(player?.name ?? '')
  return session.own.length > 1 ? t.table.yourTurnAs(player.name) : t.table.yourTurn
}

export function resultOf(session: Session, game: GameView): string {
  const winner = session.player(game, game.winner)
  return winner ? t.moment.win(winner.name) : t.over.noWinner
}

/** One line for a move that ended a turn or changed who plays; '' for any other. */
export function newsOf(session: Session, game: GameView): string {
  const { last } = game
  if (!last) return ''
  const name = session.player(game, last.player)?.name ?? ''
  const bust = momentOf(session.room.rules, game) === 'bust'
  return {
    roll: bust ? t.told.bust(name, -last.points) : '',
    bank: last.points > 0 ? t.told.banked(name, last.points) : t.told.stopped(name),
    quit: t.told.quit(name),
    join: t.told.joined(name),
    end: t.told.ended,
  }[last.type]
}

/** The faces that a move held. A throw of all the dice has replaced them, so it has none. */
const heldIn = ({ dice, hold, thrown }: Move) =>
  thrown.length === dice.length ? [] : facesAt(dice, hold)

/** All that a screen reader says of one move, in the order in which it happened. */
export function tell(session: Session, game: GameView): string {
  const { last } = game
  const mover = session.player(game, last?.player ?? null)
  const moment = momentOf(session.room.rules, game)
  const news = newsOf(session, game)
  const said = [last ? '' : t.told.started]
  if (last && mover) {
    const held = heldIn(last)
    // Players have just heard their own hold, as they picked it.
    const knowsHold = mover.own && last.by === 'person'
    if (held.length > 0 && !knowsHold) said.push(t.told.holds(mover.name, held.join(', ')))
    if (moment === 'hotDice') said.push(t.moment.hotDice)
    if (last.type === 'roll') said.push(t.told.throws(mover.name, last.thrown.join(', ')))
    if (news) said.push(`${news}.`)
    if (last.points > 0) said.push(t.told.score(game.scores[last.player] ?? 0))
    if (moment === 'onBoard' || moment === 'finalRound') said.push(t.moment[moment])
  }
  if (game.over) said.push(`${resultOf(session, game)}.`)
  else if (game.dice.length === 0)
    said.push(`${whoseTurn(session, session.player(game, game.turn))}.`)
  return said.filter(Boolean).join(' ')
}

/** The table as it stands, for a player who asks to hear it again. */
export function recap(session: Session, game: GameView): string {
  const inPlay = positionsInPlay(game.dice.length, game.waiting)
  const scores = game.scores.map(
    (score, player) => `${session.player(game, player)?.name} ${locale.format.num(score)}.`,
  )
  return [
    `${whoseTurn(session, session.player(game, game.turn))}.`,
    ...inPlay.map((at) => `${t.table.die(at + 1, game.dice[at] ?? 0)}.`),
    t.told.hand(game.hand),
    ...scores,
  ].join(' ')
}
