<!-- @component What a club's years add up to: its champions, its wins over time and its longest runs. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { ClubHistory } from '@tenk/protocol'
  import { locale } from '../../../i18n/index.ts'
  import Avatar from '../../../ui/Avatar.svelte'
  import Card from '../../../ui/Card.svelte'
  import { dayOf } from '../../../ui/dates.ts'
  import Row from '../../../ui/Row.svelte'
  import type { OpenClub } from '../open-club.svelte.ts'
  import WinsChart from './WinsChart.svelte'
  import { pastWords } from './words/index.ts'

  const { club, history }: { club: OpenClub; history: ClubHistory } = $props()

  const [AT_FIRST, RUNS] = [5, 3]
  let all = $state(false)

  const words = $derived(pastWords.history)
  const years = $derived(history.years.filter(({ wins }) => wins > 0).reverse())
  const runs = $derived(history.runs.filter(({ wins }) => wins > 1).slice(0, RUNS))
  const thisYear = $derived(club.view.year.period)
</script>

<!-- Until a year has ended, the standings say all that this would. -->
{#if years.some(({ period }) => period !== thisYear)}
  <Card label={words.champions}>
    <ul aria-label={words.champions}>
      {#each all ? years : years.slice(0, AT_FIRST) as { period, champions, wins } (period)}
        {const names = $derived(champions.map((id) => club.member(id)?.who.name ?? words.former))}
        {const only = $derived(champions.length === 1 ? club.member(champions[0]) : undefined)}
        {#snippet avatar()}{#if only}<Avatar who={only.who} />{/if}{/snippet}
        <li>
          <Row
            href={only && club.pageOf(only.id)}
            icon={Trophy}
            picture={only && avatar}
            title={locale.format.list(names)}
            note={period === thisYear ? `${words.wins(wins)} ${words.soFar}` : words.wins(wins)}
          >
            <span class="number">{period}</span>
          </Row>
        </li>
      {/each}
    </ul>
    {#if !all && years.length > AT_FIRST}<button class="link" onclick={() => (all = true)}>
        {words.allYears}
      </button>{/if}
  </Card>
{/if}
{#if history.months.length > 1}
  <Card label={words.chart}><WinsChart {club} months={history.months} /></Card>
{/if}
{#if runs.length > 0}
  <Card label={words.runs}>
    {#each runs as { member, wins, from, until } (member)}
      {const who = $derived(club.member(member)?.who)}
      {#if who}
        <Row
          href={club.pageOf(member)}
          title={who.name}
          note={[...new Set([from, until].map((it) => dayOf(it, 'short')))].join(' – ')}
        >
          {#snippet picture()}<Avatar {who} />{/snippet}
          <span class="number">{locale.format.num(wins)}</span>
        </Row>
      {/if}
    {/each}
  </Card>
{/if}
