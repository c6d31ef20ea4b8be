<!-- @component A night's people by their points. Before any game has ended, it is who has come. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import type { NightStanding } from '@tenk/protocol'
  import type { Snippet } from 'svelte'
  import { locale, t } from '../../i18n/index.ts'
  import { nightWords } from '../../i18n/night.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import Name from '../../ui/Name.svelte'
  import { namesIn } from './night-words.ts'

  interface Props {
    standings: NightStanding[]
    own?: string[]
    underWay?: boolean
    /** For a TV, where each person has one short line. */
    brief?: boolean
    action?: Snippet<[NightStanding]>
  }
  const { standings, own = [], underWay = false, brief = false, action }: Props = $props()

  const names = $derived(namesIn(standings))
  const scored = $derived(standings.some(({ games }) => games > 0))
  const title = $derived(
    scored
      ? nightWords.standings.title
      : nightWords.standings.checkedIn(standings.filter((it) => it.present).length),
  )
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 }
</script>

<div class="panel standings">
  <h2 class="label">{title}</h2>
  <ol aria-label={title}>
    {#each standings as standing (standing.member)}
      {const { member, place, points, games, present, away } = $derived(standing)}
      {const who = $derived(names[member])}
      <li class="row">
        {#if scored}<span class="place number">{place}</span>{/if}
        {#if who}
          <Avatar {who} />
          <span class="who">
            <Name {who} />
            {#if away > 0}
              <small class="fault">{nightWords.standings.awayIn(away)}</small>
            {:else if underWay && !present}
              <small>{nightWords.standings.out}</small>
            {:else if own.includes(member)}
              <small>{t.seat.you}</small>
            {/if}
            {#if scored}
              <small class="games">
                {#if brief}<span aria-hidden="true"><Dices />{games}</span>{/if}
                <span class={{ unseen: brief }}>{nightWords.standings.games(games)}</span>
              </small>
            {/if}
          </span>
        {/if}
        {@render action?.(standing)}
        {#if scored}<span class="number">
            {points.toLocaleString(locale.language, digits)}
          </span>{/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  .panel {
    padding: 0.625em 0.75em;
  }

  ol {
    columns: var(--columns, 1);
    column-gap: 1.25em;
  }

  li {
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.125em 0.5em;
    padding-block: var(--row-padding, 0.25em);
    break-inside: avoid;
  }

  .place {
    min-width: 1.3em;
    color: var(--muted);
    text-align: center;
  }

  .who {
    display: flex;
    flex: 1 1 4.5em;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.4em;
    min-width: 0;
  }

  .games {
    position: relative;
    margin-left: auto;
    white-space: nowrap;
  }

  .games [aria-hidden] {
    display: inline-flex;
    align-items: baseline;
    gap: 0.15em;
  }

  .games :global(svg) {
    align-self: center;
  }

  small:not(.fault) {
    color: var(--muted);
  }
</style>
