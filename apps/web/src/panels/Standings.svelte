<script lang="ts">
  import type { GameView } from '@tenk/protocol'
  import { sheetWords } from '../i18n/sheets.ts'
  import FinalScores from '../results/FinalScores.svelte'
  import { trueWinner, wasAway } from '../session/players.ts'
  import type { Session } from '../session/session.svelte.ts'

  interface Props {
    session: Session
    game: GameView
    /** Who left during the game, where known. Someone who leaves afterwards keeps their place. */
    leavers?: number[] | null
  }
  const { session, game, leavers }: Props = $props()

  const players = $derived(
    game.scores.flatMap((score, index) => {
      const who = session.player(game, index)
      if (!who) return []
      const left = leavers?.includes(index) ?? who.left
      const mark = wasAway(game, index) ? sheetWords.over.away : undefined
      return [{ who, score, won: index === trueWinner(game), left, mark, wins: who.wins }]
    }),
  )
</script>

<FinalScores label={sheetWords.over.standings} {players} />
