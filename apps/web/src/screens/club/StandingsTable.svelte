<!-- @component Games, wins and accuracy by member. A name leads to that member's page. -->
<script lang="ts">
  import type { Standing } from '@tenk/protocol'
  import { clubWords } from '../../clubs/words/index.ts'
  import { locale } from '../../i18n/index.ts'
  import { shownAccuracy } from '../../results/accuracy.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import Name from '../../ui/Name.svelte'
  import type { OpenClub } from './open-club.svelte.ts'

  const { club, standings }: { club: OpenClub; standings: Standing[] } = $props()

  const { num, percent } = $derived(locale.format)
  const rounded = (value: number) =>
    value.toLocaleString(locale.language, { maximumFractionDigits: 1 })
  const isOwn = (id: string) => club.members.some((it) => it.you && (it.mergedInto ?? it.id) === id)
</script>

<!-- svelte-ignore a11y_no_redundant_roles (with large text the rows are no longer laid out as a table) -->
<div>
  <table role="table" aria-label={clubWords.standings.title}>
    <thead>
      <tr role="row">
        <th scope="col"><span class="unseen">{clubWords.standings.member}</span></th>
        <th scope="col">{clubWords.standings.games}</th>
        <th scope="col">{clubWords.standings.wins}</th>
        <th scope="col">{clubWords.standings.accuracy}</th>
      </tr>
    </thead>
    <tbody>
      {#each standings as { member, games, wins, fairShare, accuracy } (member)}
        {const who = $derived(club.member(member)?.who)}
        {#if who}
          <tr role="row" class={{ own: isOwn(member) }}>
            <th scope="row">
              <a class="row" href={club.pageOf(member)}>
                <Avatar {who} />
                <span class="grow">
                  <Name {who} />
                  {#if games > 0}<small>{clubWords.standings.share(rounded(fairShare))}</small>{/if}
                </span>
              </a>
            </th>
            <td data-label={clubWords.standings.games}>{num(games)}</td>
            <td data-label={clubWords.standings.wins} class="number">{num(wins)}</td>
            <td data-label={clubWords.standings.accuracy}>
              {#if accuracy === null}
                <span aria-hidden="true">–</span><span class="unseen">
                  {clubWords.standings.unknown}
                </span>
              {:else}{percent(shownAccuracy(accuracy))}{/if}
            </td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    container-type: inline-size;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  thead th,
  small {
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 400;
  }

  thead th,
  td {
    position: relative;
    padding: 0.125rem 0 0.125rem 0.75rem;
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }

  thead th {
    padding-top: 0.375rem;
  }

  tbody th {
    /* The name takes what the figures leave. */
    width: 100%;
    max-width: 0;
    padding: 0;
  }

  a {
    gap: 0.5rem;
    width: 100%;
    min-height: 2.625rem;
    text-align: start;
    text-decoration: none;
  }

  .grow {
    display: grid;
    line-height: 1.15;
  }

  .own .number {
    color: var(--accent);
  }

  /* With large text, each member's figures go under their name. */
  @container (max-width: 16rem) {
    thead {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    table,
    tbody,
    tbody tr,
    tbody th {
      display: block;
      max-width: none;
    }

    tbody tr {
      padding-block: 0.25rem;
    }

    td {
      display: flex;
      justify-content: space-between;
      padding: 0;
    }

    td::before {
      content: attr(data-label) / '';
      color: var(--muted);
      font-size: 0.8125rem;
      font-weight: 400;
    }
  }
</style>
