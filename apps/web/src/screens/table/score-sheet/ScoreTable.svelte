<!-- @component The score sheet of the game at a table, kept current. It scrolls by itself. -->
<script lang="ts">
  import type { GameView } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import { leaversOf, roundsOf, turnsOf } from '../../../results/turns.ts'
  import { trueWinner, wasAway } from '../../../session/players.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import MissedMoves from './MissedMoves.svelte'
  import { followMoves } from './move-log.svelte.ts'
  import Paper from './Paper.svelte'
  import { labelOf } from '../../../ui/shown-name.ts'

  interface Props {
    session: Session
    /** As the screen shows it. Later moves are held back, so that the sheet spoils no throw. */
    game: GameView
  }
  const { session, game }: Props = $props()

  const followed = untrack(() => followMoves(session.connection))
  const log = $derived(followed.log?.gameId === game.id ? followed.log : null)
  const moves = $derived(log?.complete ? log.moves.filter(({ step }) => step <= game.step) : null)
  const leavers = $derived(leaversOf(moves ?? []))
  const columns = $derived(
    game.scores.map((total, index) => {
      const player = session.player(game, index)
      return {
        name: labelOf(player),
        total,
        headStart: game.headStarts?.[index] ?? 0,
        wins: player?.wins ?? 0,
        left: moves ? leavers.includes(index) : !!player?.left,
        away: wasAway(game, index),
        marked: index === (game.over ? trueWinner(game) : game.turn),
      }
    }),
  )
</script>

{#if log}<MissedMoves {followed} />{/if}
{#key game.id}<Paper {columns} rounds={moves && roundsOf(turnsOf(moves, game.headStarts))} />{/key}
