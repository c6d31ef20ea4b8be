<!-- @component How the members of this player's clubs did on a day. It keeps itself current. -->
<script lang="ts">
  import { api } from '../../device/api.ts'
  import { dailyWords } from '../../i18n/daily.ts'
  import { locale } from '../../i18n/index.ts'
  import { shownAccuracy } from '../../results/accuracy.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import Name from '../../ui/Name.svelte'
  import { poll } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { shownNames } from '../../ui/shown-name.ts'

  /** `accuracy` is the reader's own, which the page has before the club does. */
  const { date, accuracy = null }: { date: string; accuracy?: number | null } = $props()

  const PAUSE_MS = 20_000

  const request = poll((signal) => api('GET /api/daily/:date/clubs', { date, signal }), PAUSE_MS)
</script>

{#each request.value?.clubs ?? [] as { code, name, results } (code)}
  {const names = $derived(shownNames(results))}
  <section class="panel stack">
    <h2 class="label"><a href="c/{code}">{name}</a></h2>
    <ol class="stack">
      {#each results as result, at (result.member)}
        {const who = $derived(names[at])}
        {const share = $derived(result.accuracy ?? (result.you ? accuracy : null))}
        <li class={['row', { you: result.you }]}>
          {#if who}<Avatar {who} />{/if}
          <span class="grow">
            {#if who}<Name {who} />{/if}
            {#if share !== null}<span class="note">
                {dailyWords.accuracy(shownAccuracy(share))}
              </span>{/if}
          </span>
          {#if result.finished}
            <span class="number" aria-hidden="true">{locale.format.num(result.turns)}</span>
            <span class="unseen">{dailyWords.turns(result.turns)}</span>
          {:else}
            <span class="note">{dailyWords.unfinished}</span>
          {/if}
        </li>
      {/each}
    </ol>
    {#if results.every(({ you }) => you)}<p class="note">{dailyWords.nobodyElse}</p>{/if}
  </section>
{/each}
{#if !request.value}<RequestStatus {request} failed={dailyWords.clubsFailed} />{/if}

<style>
  section,
  ol {
    gap: 0.375rem;
  }

  a {
    text-decoration: none;
  }

  li {
    position: relative;
    flex-wrap: wrap;
  }

  .grow {
    display: grid;
    flex-basis: 4rem;
    line-height: 1.2;
  }

  .number {
    font-size: 1.125rem;
  }

  .you .number {
    color: var(--accent);
  }
</style>
