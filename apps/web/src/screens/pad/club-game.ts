import type { ClubMember, RealDiceGame } from '@tenk/protocol'
import type { Pad } from './pad.svelte.ts'
import { isTurn, playerOf } from './wording.ts'

/** For each name, the id of the one member who has it, or '' for a guest. */
export function membersNamed(names: string[], members: ClubMember[]): string[] {
  const same = (a: string, b: string) =>
    a.localeCompare(b, undefined, { sensitivity: 'base' }) === 0
  return names.map((name, at) => {
    const [member, namesake] = members.filter((each) => same(each.name, name))
    const isFirst = names.findIndex((other) => same(other, name)) === at
    return member && !namesake && isFirst ? member.id : ''
  })
}

/** `members` are by player, with '' for a guest. */
export function clubGameOf(
  pad: Pick<Pad, 'game' | 'lines' | 'kept'>,
  winner: number,
  members: string[],
): RealDiceGame {
  const { game, lines, kept } = pad
  const players = game.scores.map((score, player) => {
    const turns = lines.filter(
      (line) => isTurn(line) && playerOf(line) === player && line.fault !== 'skipped',
    )
    return {
      name: kept.names[player] ?? '',
      member: members[player] || null,
      score,
      turns: turns.length,
      bestTurn: Math.max(0, ...turns.map(({ points }) => points)),
      quit: game.out.includes(player),
    }
  })
  return { endedAt: new Date(kept.playedAt).toISOString(), players, winner }
}
