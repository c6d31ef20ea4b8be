<!-- @component The biggest turn, the worst bust and the highest accuracy. The tiles stand before their figures come. -->
<script lang="ts">
  import Bomb from '@lucide/svelte/icons/bomb'
  import Flame from '@lucide/svelte/icons/flame'
  import Target from '@lucide/svelte/icons/target'
  import type { Review } from '@tenk/protocol'
  import type { GameRecord } from '@tenk/rules'
  import { locale } from '../i18n/index.ts'
  import { reviewWords } from './words/index.ts'
  import { isolate, type ShownName } from '../ui/shown-name.ts'
  import { bestChoices, biggest } from './highlights.ts'
  import { movesOf, turnsOf } from './turns.ts'

  interface Props {
    record: GameRecord | null
    /** Absent for a game that gets none. */
    review?: Review | null
    names: (ShownName | undefined)[]
  }
  const { record, review, names }: Props = $props()

  const { num, percent, list } = $derived(locale.format)
  /** A label can say "You" for someone without a name, which a sentence cannot. */
  const labelOf = (who?: ShownName) => (who ? isolate(who.typed) + who.suffix : '')
  const turns = $derived(record ? turnsOf(movesOf(record)) : [])
  const accuracy = $derived({
    Icon: Target,
    label: reviewWords.highlights.accuracy,
    say: (share: number) => (review?.exact ? percent(share) : `≈\u202f${percent(share)}`),
    best: record && review && bestChoices(record, review),
  })
  const tiles = $derived([
    { Icon: Flame, label: reviewWords.highlights.turn, say: num, best: biggest(turns, 'bank') },
    { Icon: Bomb, label: reviewWords.highlights.bust, say: num, best: biggest(turns, 'bust') },
    ...(review === undefined ? [] : [accuracy]),
  ])
</script>

<ul aria-label={reviewWords.highlights.title}>
  {#each tiles as { Icon, label, say, best } (label)}
    <li class="panel">
      <span class="figure">
        <Icon />
        <span class="number">{best ? say(best.value) : '–'}</span>
      </span>
      <span>{label}</span>
      <span class="who">{best && list(best.players.map((player) => labelOf(names[player])))}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  li {
    display: flex;
    flex: 1 1 5.5rem;
    flex-direction: column;
    min-width: 0;
    padding: 0.375rem 0.25rem;
    font-size: 0.8125rem;
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .figure {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    column-gap: 0.25rem;
    color: var(--accent);
  }

  .number {
    color: var(--text);
    font-size: 1.125rem;
  }

  .who {
    min-height: 1.25em;
    color: var(--muted);
  }
</style>
