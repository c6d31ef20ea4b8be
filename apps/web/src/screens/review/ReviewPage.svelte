<script lang="ts">
  import { m } from '../../i18n/review.ts'
  import Page from './Page.svelte'
  import Report from './Report.svelte'
  import { Study } from '../../results/study.svelte.ts'

  const { id }: { id: string } = $props()

  const study = $derived(new Study(id))
  $effect(() => study.follow())
  const { record, trouble } = $derived(study)
</script>

{#if record?.over}
  <Report {study} {record} />
{:else if trouble === 'missing'}
  <Page title={m.page.title} heading={m.page.missing} lead={m.page.missingWhy} />
{:else if record}
  <Page title={m.page.title} heading={m.page.inPlay} lead={m.page.inPlayWhy} />
{:else}
  <Page
    title={m.page.title}
    heading={m.page.title}
    lead={trouble ? m.page.unreachable : m.page.loading}
  />
{/if}
