<!-- @component Who won, and how. Only the count of turns waits for the game's record. -->
<script lang="ts">
  import type { GameView } from '@tenk/protocol'
  import type { GameRecord } from '@tenk/rules'
  import { t } from '../i18n/index.ts'
  import { sheetWords } from '../i18n/sheets.ts'
  import { isEndByServer, whyServerEnded } from '../results/sentences.ts'
  import { countTurns, movesOf, turnsOf } from '../results/turns.ts'
  import { latestNews, resultOf } from '../session/narration.ts'
  import { trueWinner, wasAway } from '../session/players.ts'
  import type { Session } from '../session/session.svelte.ts'
  import Confetti from '../ui/Confetti.svelte'
  import Faces from '../ui/Faces.svelte'

  interface Props {
    session: Session
    game: GameView
    record: GameRecord | null
  }
  const { session, game, record }: Props = $props()

  const { winner, last } = $derived(game)
  const turns = $derived(record && countTurns(turnsOf(movesOf(record)), winner))
</script>

<div class="winner">
  {#if trueWinner(game) !== null}<Confetti />{/if}
  <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{resultOf(session, game)}</h1>
  <p>
    {#if wasAway(game, winner)}
      {sheetWords.over.noWin(session.player(game, winner)?.name ?? '')}
    {:else if last?.winningThrow}
      <Faces faces={last.thrown} /> {t.moment.fiveOfAKind}
    {:else if winner !== null && last?.type !== 'quit'}
      {const score = $derived(game.scores[winner] ?? 0)}
      {turns ? sheetWords.over.inTurns(score, turns) : sheetWords.over.points(score)}
    {:else if isEndByServer(last)}
      {whyServerEnded(record)}
    {:else}
      {latestNews(session, game)}
    {/if}
  </p>
</div>

<style>
  .winner {
    padding: 0.25em 0 0;
    background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--brass) 22%, transparent),
      transparent
    );
    text-align: center;
  }

  h1 {
    color: var(--accent);
    font-size: min(2.5em, 10vw);
    font-weight: 850;
    letter-spacing: -0.03em;
  }

  p {
    min-height: 1.4em;
    margin-top: 0.125em;
    color: var(--muted);
  }
</style>
