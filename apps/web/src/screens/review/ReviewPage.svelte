<!-- @component Waits for a game's record, and for its end, and then shows its review. -->
<script lang="ts">
  import { d } from '../../i18n/daily.ts'
  import { m } from '../../i18n/review.ts'
  import { loadRecord } from '../../results/requests.ts'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Page from './Page.svelte'
  import Report from './Report.svelte'

  const { id }: { id: string } = $props()

  const request = new Request((signal) => loadRecord(id, signal), { until: ({ over }) => over })
  const record = $derived(request.value)
</script>

{#if record?.over}
  <Report {id} {record} />
{:else if request.failed === 'game_not_found'}
  <Page title={m.page.title} heading={m.page.missing} lead={m.page.missingWhy} />
{:else if request.failed === 'forbidden'}
  <Page title={m.page.title} heading={d.sealed.title} lead={d.sealed.why} />
{:else}
  <Page title={m.page.title} heading={record ? m.page.inPlay : m.page.title}>
    <RequestStatus {request} waiting={record ? m.page.inPlayWhy : m.page.loading} />
  </Page>
{/if}
