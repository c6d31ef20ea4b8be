<!-- @component Today's game on a club's page: its members' results, and the way to one's own. -->
<script lang="ts">
  import Calendar from '@lucide/svelte/icons/calendar'
  import { dailyWords } from '../i18n/daily.ts'
  import Card from '../ui/Card.svelte'
  import { today } from '../ui/dates.ts'
  import RequestStatus from '../ui/RequestStatus.svelte'
  import Row from '../ui/Row.svelte'
  import { pollClubResults } from './club-results.ts'
  import Standings from './Standings.svelte'

  const { code }: { code: string } = $props()

  const request = pollClubResults(today)
  const results = $derived(request.value?.clubs.find((club) => club.code === code)?.results)
  const hasPlayed = $derived(results?.some(({ you }) => you))
</script>

<Card label={dailyWords.today}>
  {#if results?.length}<Standings {results} />{/if}
  {#if !request.value && request.failed}
    <RequestStatus {request} failed={dailyWords.clubsFailed} />
  {/if}
  <Row
    href="daily"
    icon={Calendar}
    title={hasPlayed ? dailyWords.ownResult : dailyWords.start.play}
    note={results?.length === 0 ? dailyWords.nobodyYet : undefined}
  />
</Card>
