<!-- @component What decided the game, and a sentence on each player's dice and choices. -->
<script lang="ts">
  import type { Review } from '@tenk/protocol'
  import type { GameRecord } from '@tenk/rules'
  import { reviewWords } from '../../results/words/index.ts'
  import { playerSentence, storyOf } from '../../results/sentences.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import type { ShownName } from '../../ui/shown-name.ts'

  const { record, review, names }: { record: GameRecord; review: Review; names: ShownName[] } =
    $props()

  const threw = $derived(
    new Set(record.moves.filter(({ type }) => type === 'roll').map(({ player }) => player)),
  )
  const advisedOf = (player: number) =>
    record.moves.filter((move) => move.advised && move.player === player).length
</script>

<p><strong>{storyOf(record, review, names)}</strong></p>
<ul class="stack">
  {#each review.players as figures, player (player)}
    {const who = $derived(names[player])}
    {#if who}
      <li class="row">
        <Avatar {who} /><span>
          {threw.has(player)
            ? playerSentence(who, figures)
            : who.isYou
              ? reviewWords.you.noThrows
              : reviewWords.summary.noThrows(who.name)}
          {#if advisedOf(player) > 0}{reviewWords.summary.advised(advisedOf(player))}{/if}
        </span>
      </li>
    {/if}
  {/each}
</ul>

<style>
  p,
  span {
    overflow-wrap: anywhere;
  }

  li {
    font-size: 0.9375rem;
  }
</style>
