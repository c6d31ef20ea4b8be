<script lang="ts">
  import Medal from '@lucide/svelte/icons/medal'
  import { api } from '../../device/api.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import { locale } from '../../i18n/index.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import { dayOf } from '../../ui/dates.ts'
  import Empty from '../../ui/Empty.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Row from '../../ui/Row.svelte'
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
    <Empty icon={Medal} title={clubWords.records.none} />
  {:else}
    <ul class="stack" aria-label={clubWords.records.title}>
      {#each records as { kind, member, value, endedAt, realDice } (kind)}
        {const who = $derived(club.member(member)?.who)}
        {const about = $derived([
          who?.name,
          dayOf(endedAt, 'short'),
          realDice && clubWords.games.realDice,
        ])}
        <li>
          <Row title={clubWords.records.kinds[kind]} note={about.filter(Boolean).join(' · ')}>
            {#snippet picture()}{#if who}<Avatar {who} />{/if}{/snippet}
            <span class="number">{locale.format.num(value)}</span>
          </Row>
        </li>
      {/each}
    </ul>
  {/if}
</Sheet>

<style>
  .number {
    font-size: 1.25rem;
  }
</style>
