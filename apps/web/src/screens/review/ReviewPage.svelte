<!-- @component Waits for a game's record, and for its end, and then shows its review. -->
<script lang="ts">
  import { dailyWords } from '../../i18n/daily.ts'
  import { reviewWords } from '../../results/words/index.ts'
  import { loadRecord } from '../../results/requests.ts'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Page from '../../ui/Page.svelte'
  import Report from './Report.svelte'

  const { id }: { id: string } = $props()

  const request = new Request((signal) => loadRecord(id, signal), { until: ({ over }) => over })
  const record = $derived(request.value)
</script>

{#if record?.over}
  <Report {id} {record} />
{:else if request.failed === 'game_not_found'}
  <Page title={reviewWords.page.missing} note={reviewWords.page.missingWhy} returns />
{:else if request.failed === 'forbidden'}
  <Page title={dailyWords.sealed.title} note={dailyWords.sealed.why} returns />
{:else}
  <Page title={record ? reviewWords.page.inPlay : reviewWords.page.title} returns>
    <RequestStatus
      {request}
      waiting={record ? reviewWords.page.inPlayWhy : reviewWords.page.loading}
    />
  </Page>
{/if}
