<script lang="ts">
  import { api } from '../../device/api.ts'
  import { historyWords } from '../../i18n/history.ts'
  import { locale } from '../../i18n/index.ts'
  import { me } from '../../people/profile.svelte.ts'
  import { shownAccuracy } from '../../results/accuracy.ts'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { shownNames } from '../../ui/shown-name.ts'
  import Trend from './Trend.svelte'

  const request = new Request((signal) => api('GET /api/me/figures', { signal }))
  const people = $derived(
    request.value?.people.filter(({ person }) => !me.only || person === me.only) ?? [],
  )
  const names = $derived(shownNames(people.map(({ name }) => name)))
  const { num, percent } = $derived(locale.format)
</script>

<RequestStatus {request} />
{#each people as { person, games, wins, bestTurn, accuracy, trend }, at (person)}
  <section class="panel stack">
    <h2 translate="no">{names[at]?.name}</h2>
    <dl>
      {@render figure(historyWords.figures.games, num(games))}
      {@render figure(historyWords.figures.wins, num(wins))}
      {@render figure(historyWords.figures.bestTurn, bestTurn === null ? '–' : num(bestTurn))}
      {@render figure(
        historyWords.figures.accuracy,
        accuracy === null ? '–' : percent(shownAccuracy(accuracy)),
      )}
    </dl>
    {#if trend.length > 1}<Trend {trend} />{:else}<p class="note">
        {historyWords.figures.noTrend}
      </p>{/if}
  </section>
{/each}
{#if people.length > 0}
  <p class="note">{historyWords.figures.explained}</p>
{:else if request.value}
  <p class="idle">{historyWords.games.none}</p>
{/if}

{#snippet figure(name: string, value: string)}
  <div>
    <dt class="note">{name}</dt>
    <dd class="number">{value}</dd>
  </div>
{/snippet}

<style>
  h2 {
    font-size: 1.125rem;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--gap);
  }

  dd {
    font-size: 1.375rem;
  }
</style>
