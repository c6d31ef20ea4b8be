<script lang="ts">
  import type { GameView } from '@tenk/protocol'
  import type { GameRecord } from '@tenk/rules'
  import { t } from '../i18n/index.ts'
  import { sheetWords } from '../i18n/sheets.ts'
  import FinalScores from '../results/FinalScores.svelte'
  import { leaversOf } from '../results/turns.ts'
  import { trueWinner, wasAway } from '../session/players.ts'
  import type { Session } from '../session/session.svelte.ts'

  interface Props {
    session: Session
    game: GameView
    record: GameRecord | null
  }
  const { session, game, record }: Props = $props()

  /** Who left during the game, once that is known. Someone who leaves afterwards keeps their place. */
  const leavers = $derived(record && leaversOf(record.moves))
  const players = $derived(
    game.scores.flatMap((score, index) => {
      const who = session.player(game, index)
      if (!who) return []
      const left = leavers?.includes(index) ?? who.left
      // A stranger's game gives names that nobody knows themselves by.
      const own = session.room.pair && who.own ? t.seat.you : undefined
      const mark = wasAway(game, index) ? sheetWords.over.away : own
      return [{ who, score, won: index === trueWinner(game), left, mark, wins: who.wins }]
    }),
  )
</script>

<FinalScores label={sheetWords.over.standings} {players} />
