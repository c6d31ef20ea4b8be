<script lang="ts">
  import { api } from '../../device/api.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import { locale } from '../../i18n/index.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import { dayOf } from '../../ui/dates.ts'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import type { OpenClub } from './open-club.svelte.ts'

  const { club }: { club: OpenClub } = $props()

  const request = new Request((signal) =>
    api('GET /api/clubs/:code/records', { code: club.code, signal }),
  )
  const records = $derived(request.value?.records)
</script>

<Sheet title={clubWords.records.title} onclose={club.close}>
  {#if !records}
    <RequestStatus {request} />
  {:else if records.length === 0}
    <p class="note">{clubWords.records.none}</p>
  {:else}
    <ul class="stack" aria-label={clubWords.records.title}>
      {#each records as { kind, member, value, endedAt, realDice } (kind)}
        {const who = $derived(club.member(member)?.who)}
        {const about = $derived([
          who?.name,
          dayOf(endedAt, 'short'),
          realDice && clubWords.games.realDice,
        ])}
        <li class="panel row">
          {#if who}<Avatar {who} />{/if}
          <span class="grow">
            <strong>{clubWords.records.kinds[kind]}</strong>
            <span class="note">{about.filter(Boolean).join(' · ')}</span>
          </span>
          <span class="number">{locale.format.num(value)}</span>
        </li>
      {/each}
    </ul>
  {/if}
</Sheet>

<style>
  li {
    flex-wrap: wrap;
    justify-content: flex-end;
  }

  .grow {
    display: grid;
    flex-basis: 6rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .number {
    font-size: 1.25rem;
  }
</style>
