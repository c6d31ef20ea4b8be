<!-- @component The winner first, then the others by score, and last those who left. -->
<script lang="ts">
  import { locale, t } from '../i18n/index.ts'
  import Avatar from '../ui/Avatar.svelte'
  import { labelOf, type ShownName } from '../ui/shown-name.ts'
  import { rank, type Finisher } from './ranking.ts'

  interface Props {
    label: string
    /** A `mark` stands in place of the wins. */
    players: (Finisher & { who: ShownName; wins?: number; mark?: string })[]
  }
  const { label, players }: Props = $props()
</script>

<ol class="panel" aria-label={label}>
  {#each rank(players) as { place, who, score, won, left, mark, wins = 0 }, at (at)}
    <li class={['row', { won }]}>
      <span class="place number">{place}</span>
      <span class="face"><Avatar {who} /></span>
      <span class="text">
        <strong>{labelOf(who)}</strong>
        <span class="tally">
          {left ? t.seat.left : (mark ?? (wins > 0 ? t.menu.wins(wins) : ''))}
        </span>
        <span class="number score">{locale.format.num(score)}</span>
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    columns: var(--columns, auto);
    padding: 0.375em 0.875em 0.375em 0.5em;
  }

  li {
    gap: 0.5em;
    min-height: var(--row, 2.375em);
    break-inside: avoid;
  }

  .face {
    font-size: var(--avatar-size, 1em);
  }

  .place {
    flex: none;
    width: 1.3em;
    color: var(--muted);
    text-align: center;
  }

  /* With large text the score drops below the name, which stays whole. */
  .text {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.5em;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .tally {
    color: var(--muted);
    font-size: 0.8125em;
    white-space: nowrap;
  }

  .score {
    margin-inline-start: auto;
    font-size: 1.125em;
  }

  .won .number {
    color: var(--accent);
  }
</style>
