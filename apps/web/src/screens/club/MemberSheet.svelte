<!-- @component One member: how they fare against each of the others, and what can be changed about them. -->
<script lang="ts">
  import { api } from '../../device/api.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import { locale } from '../../i18n/index.ts'
  import Card from '../../ui/Card.svelte'
  import Name from '../../ui/Name.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import MemberChanges from './MemberChanges.svelte'
  import type { Member, OpenClub } from './open-club.svelte.ts'

  const { club, member }: { club: OpenClub; member: Member } = $props()

  const games = $derived(club.view.standings.map((line) => line.games).join())
  const request = new Request(
    (signal) =>
      api('GET /api/clubs/:code/members/:id/rivals', { code: club.code, id: member.id, signal }),
    { key: () => games },
  )
  const rivals = $derived(request.value?.rivals)
</script>

<Sheet title={member.who.name} onclose={() => (club.shown = null)}>
  <section class="panel stack">
    <h3 class="label">{clubWords.rivals.title}</h3>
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
  </section>
  {#if member.you || club.view.organiser}<Card><MemberChanges {club} {member} /></Card>{/if}
</Sheet>

<style>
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
