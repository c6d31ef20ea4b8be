<!-- @component One member: their years, how they fare against the others, and what can be changed. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import { api } from '../../device/api.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import { locale } from '../../i18n/index.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import Card from '../../ui/Card.svelte'
  import Name from '../../ui/Name.svelte'
  import Page from '../../ui/Page.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Row from '../../ui/Row.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import Tiles from '../../ui/Tiles.svelte'
  import MemberChanges from './MemberChanges.svelte'
  import type { Member, OpenClub } from './open-club.svelte.ts'
  import WinsChart from './past/WinsChart.svelte'
  import { pastWords } from './past/words/index.ts'

  const { club, member }: { club: OpenClub; member: Member } = $props()

  const request = new Request(
    (signal) =>
      api('GET /api/clubs/:code/members/:id/rivals', { code: club.code, id: member.id, signal }),
    { key: () => club.tally },
  )
  const rivals = $derived(request.value?.rivals)
  let changing = $state(false)

  const words = $derived(pastWords.history)
  const history = $derived(club.history.value)
  const line = $derived(member.mergedInto ?? member.id)
  const isTheirs = (it: { member: string }) => it.member === line
  const { games, wins } = $derived(club.view.standings.find(isTheirs) ?? { games: 0, wins: 0 })
  const run = $derived(history && (history.runs.find(isTheirs)?.wins ?? 0))
  const years = $derived(
    (history?.years ?? [])
      .flatMap(({ period, champions, standings }) =>
        standings
          .filter(isTheirs)
          .map((it) => ({ ...it, period, leads: champions.includes(line) })),
      )
      .reverse(),
  )
  const tiles = $derived([
    { label: clubWords.standings.games, value: locale.format.num(games) },
    { label: clubWords.standings.wins, value: locale.format.num(wins) },
    { label: words.run, value: run === null ? '–' : locale.format.num(run) },
  ])
</script>

<Page title={member.who.name} note={club.view.name} back="c/{club.code}" wide>
  {#snippet picture()}<Avatar who={member.who} />{/snippet}
  {#snippet actions()}
    {#if member.you || club.view.organiser}<button
        class="button small"
        onclick={() => (changing = true)}
      >
        {words.change}
      </button>{/if}
  {/snippet}
  <Tiles {tiles} />
  <div class="columns">
    <div class="stack">
      {#if history && history.months.length > 1 && wins > 0}<Card label={words.chart}>
          <WinsChart {club} months={history.months} only={line} />
        </Card>{/if}
      <Card label={clubWords.rivals.title}>
        {#if !rivals}
          <RequestStatus {request} />
        {:else if rivals.length === 0}
          <p class="note">{clubWords.rivals.none}</p>
        {:else}
          <table aria-label={clubWords.rivals.title}>
            <thead class="note">
              <tr>
                <th scope="col">{clubWords.rivals.against}</th>
                <th scope="col">{clubWords.rivals.ahead}</th>
                <th scope="col">{clubWords.rivals.behind}</th>
              </tr>
            </thead>
            <tbody>
              {#each rivals as { member: id, ahead, behind } (id)}
                {const who = $derived(club.member(id)?.who)}
                {#if who}
                  <tr>
                    <th scope="row"><Name {who} /></th>
                    <td class={{ number: ahead > behind }}>{locale.format.num(ahead)}</td>
                    <td class={{ number: ahead < behind }}>{locale.format.num(behind)}</td>
                  </tr>
                {/if}
              {/each}
            </tbody>
          </table>
          <p class="note">{clubWords.rivals.why}</p>
        {/if}
      </Card>
    </div>
    {#if years.length > 0}
      <Card label={words.byYear}>
        {#each years as { period, games, wins, leads } (period)}
          <Row title={period} note={words.winsOf(wins, games)}>
            {#if leads}<span class="row title">
                <Trophy />{words.champion}{period === club.view.year.period
                  ? ` ${words.soFar}`
                  : ''}
              </span>{/if}
          </Row>
        {/each}
      </Card>
    {/if}
  </div>
  <RequestStatus request={club.history} />
</Page>

{#if changing}
  <Sheet title={member.who.name} onclose={() => (changing = false)}>
    <Card><MemberChanges {club} {member} /></Card>
  </Sheet>
{/if}

<style>
  .title {
    gap: 0.375rem;
    color: var(--accent);
    font-size: 0.875rem;
    font-weight: 700;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.25rem 0;
    text-align: end;
  }

  thead th {
    font-size: min(0.8125rem, 5vw);
    font-weight: inherit;
  }

  th:first-child {
    width: 44%;
    text-align: start;
  }
</style>
