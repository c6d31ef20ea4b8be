<!-- @component Says that a part of the game is on its way, or has not come. It floats, and moves nothing. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import { t } from '../i18n/index.ts'
  import RequestStatus from './RequestStatus.svelte'

  const { request }: Pick<ComponentProps<typeof RequestStatus>, 'request'> = $props()
</script>

{#if request.waiting || request.failed}
  <div class={['floating panel stack', { waiting: request.waiting }]}>
    <RequestStatus {request} failed={t.app.loadFailed} />
    {#if request.failed === 'not_found'}
      <button class="button small" onclick={() => location.reload()}>{t.app.reload}</button>
    {/if}
  </div>
{/if}

<style>
  div {
    z-index: 7;
    padding-block: 0.375rem;
    border: 1px solid var(--line);
  }

  .waiting {
    pointer-events: none;
    animation: late 300ms step-end;
  }
</style>
