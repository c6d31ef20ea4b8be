<script lang="ts">
  import { fetchRecord } from '@tenk/client'
  import type { GameView } from '@tenk/protocol'
  import { root } from '../device/router.svelte.ts'
  import { t } from '../i18n/index.ts'
  import { s } from '../i18n/sheets.ts'
  import { newsOf, resultOf } from '../session/narration.ts'
  import type { Session } from '../session/session.svelte.ts'
  import Faces from '../ui/Faces.svelte'
  import Confetti from '../ui/Confetti.svelte'
  import { roundsOf } from '../results/turns.ts'

  const { session, game }: { session: Session; game: GameView } = $props()

  const { id, winner, last } = $derived(game)
  const byThrow = $derived(last?.type === 'roll' && game.dice.length > 0)
  const byScore = $derived(winner !== null && !byThrow && last?.type !== 'quit')

  async function countTurns(player: number) {
    const record = await fetchRecord(root, id)
    return record.ok ? roundsOf(record.value).filter((round) => round[player]).length : 0
  }
</script>

<div class="verdict">
  {#if winner !== null}<Confetti />{/if}
  <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{resultOf(session, game)}</h1>
  <p>
    {#if byThrow}
      <Faces faces={last?.thrown ?? []} /> {t.moment.fiveOfAKind}
    {:else if byScore && winner !== null}
      {#await countTurns(winner) then turns}
        {#if turns > 0}{s.over.inTurns(game.scores[winner] ?? 0, turns)}{/if}
      {/await}
    {:else}
      {newsOf(session, game)}
    {/if}
  </p>
</div>

<style>
  .verdict {
    padding: 0.5em 0 0.25em;
    background: radial-gradient(closest-side, #1f735666, transparent);
    text-align: center;
  }

  h1 {
    color: var(--brass);
    font-size: min(2.5em, 10vw);
    font-weight: 850;
    letter-spacing: -0.03em;
  }

  p {
    min-height: 1.4em;
    margin-top: 0.25em;
    color: var(--muted);
  }
</style>
