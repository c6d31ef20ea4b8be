import type { GameView } from '@tenk/protocol'
import { facesAt, type Move } from '@tenk/rules'
import { remarkOn } from '../board/notes.ts'
import { withOnlyHold, type Scene } from '../board/props.ts'
import { tellDice, tellMove, tellRules, tellThrow } from '../board/speech.ts'
import { nameBust, newsOf } from '../board/wording.ts'
import { settings } from '../device/settings.svelte.ts'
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

/** Someone who plays with no name is shown as "You", which needs sentences of its own. */
export const isYou = (player?: Player) => player?.own === true && player.typed === t.map.you

export function resultOf(session: Session, game: GameView): string {
  const winner = session.player(game, game.winner)
  if (!winner) return t.over.noWinner
  if (wasAway(game, game.winner)) return t.over.botFirst
  return isYou(winner) ? t.you.win : t.moment.win(winner.name)
}

/**
 * One line for a move that ended a turn or changed who plays; '' for any other. `word` says it of
 * someone with a name.
 */
export function latestNews(session: Session, game: GameView, word = newsOf): string {
  const { last } = game
  if (!last) return ''
  const { preset } = session.room
  const mover = session.player(game, last.player)
  if (isYou(mover) && last.points > 0) return t.you.banked(last.points)
  if (isYou(mover) && last.bust && last.points < 0)
    return `${nameBust(preset)} ${t.you.lost(-last.points)}`
  if (isYou(mover) && last.bust) return nameBust(preset)
  return word(last, mover?.name ?? '', preset)
}

/** The faces that a move held. Hot dice have been thrown again, so theirs are gone. */
const heldIn = ({ dice, hold, hotDice }: Move) => (hotDice ? [] : facesAt(dice, hold))

/**
 * All that a screen reader says of one move, in the order in which it happened. In brief, a
 * throw of someone else's is passed over unless it ends their turn.
 */
export function tell(session: Session, game: GameView): string {
  const { last } = game
  const mover = session.player(game, last?.player ?? null)
  const news = latestNews(session, game)
  const scene = withOnlyHold(sceneOf(session, game))
  const isBrief = settings.brief.value && mover?.own === false
  if (isBrief && last?.type === 'roll' && !last.turnEnded && !game.over) return ''
  const said = [last ? '' : t.told.started]
  if (last && mover) {
    const held = heldIn(last)
    // Players have just heard their own hold, as they picked it.
    const knowsHold = mover.own && last.by === 'person'
    if (!knowsHold && !isBrief) {
      if (held.length > 0) said.push(t.told.holds(mover.name, held.join(', ')))
      if (last.hotDice && !last.turnEnded) said.push(t.moment.hotDice)
    }
    if (last.type === 'roll' && !isBrief) {
      const faces = last.thrown.join(', ')
      said.push(isYou(mover) ? t.you.throws(faces) : t.told.throws(mover.name, faces))
      if (!game.over) said.push(...tellThrow(scene))
    }
    if (news) said.push(news.endsWith('!') ? news : `${news}.`)
    said.push(...tellMove(scene))
    if (last.points > 0) said.push(t.told.score(game.scores[last.player] ?? 0))
    if (last.finalRound) said.push(t.moment.finalRound)
    else if (last.onBoard && scene.rules.opening > 0 && !game.over) said.push(t.moment.onBoard)
  }
  if (game.over) said.push(`${resultOf(session, game)}.`)
  else if (!last || last.turnEnded)
    said.push(`${whoseTurn(session, session.player(game, game.turn))}.`)
  if (!game.over && (scene.mine || !settings.brief.value)) said.push(...tellRules(scene))
  return said.filter(Boolean).join(' ')
}

/** The table as it stands, for a player who asks to hear it again. */
export function recap(session: Session, scene: Scene, mover: Player | undefined): string[] {
  const { rules, game, nameOf } = scene
  const scores = game.scores.map((score, player) => {
    const remark = remarkOn(rules, game, player)
    return `${nameOf(player)} ${locale.format.num(score)}${remark ? `, ${remark}` : ''}.`
  })
  return [`${whoseTurn(session, mover)}.`, ...tellDice(scene), ...scores]
}
