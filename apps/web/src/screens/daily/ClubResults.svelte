<!-- @component How the members of each of this player's clubs did on a day. -->
<script lang="ts">
  import { pollClubResults } from '../../daily/club-results.ts'
  import Standings from '../../daily/Standings.svelte'
  import { dailyWords } from '../../i18n/daily.ts'
  import Card from '../../ui/Card.svelte'
  import RequestStatus from '../../ui/RequestStatus.svelte'

  const { date, accuracy = null }: { date: string; accuracy?: number | null } = $props()

  const request = pollClubResults(() => date)
</script>

{#each request.value?.clubs ?? [] as { code, name, results } (code)}
  <Card label={name}>
    {#if results.length > 0}<Standings {results} {accuracy} />{/if}
    {#if results.every(({ you }) => you)}<p class="note">{dailyWords.nobodyElse}</p>{/if}
  </Card>
{/each}
{#if !request.value}<RequestStatus {request} failed={dailyWords.clubsFailed} />{/if}
