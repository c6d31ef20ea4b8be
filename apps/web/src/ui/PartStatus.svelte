<!-- @component Says that a part of the game is on its way, or has not come. It floats, and moves nothing. -->
<script lang="ts">
  import { onMount, type ComponentProps } from 'svelte'
  import { signIn } from '../device/sign-in.svelte.ts'
  import { t } from '../i18n/index.ts'
  import RequestStatus from './RequestStatus.svelte'
  import { sheets } from './sheets.svelte.ts'

  interface Props extends Pick<ComponentProps<typeof RequestStatus>, 'request'> {
    /** It stands in for a sheet, and can be closed like one. */
    onclose?: () => void
  }
  const { request, onclose }: Props = $props()

  onMount(() => onclose && sheets.add({ dismiss: onclose }))
</script>

{#if (request.waiting || request.failed) && (onclose || !signIn.isNeeded)}
  <div class={['floating panel stack', { waiting: request.waiting }]}>
    <RequestStatus {request} failed={t.app.loadFailed} />
    {#if request.failed === 'not_found'}
      <button class="button small" onclick={() => location.reload()}>{t.app.reload}</button>
    {/if}
    {#if request.failed && onclose}
      <button class="button small" onclick={() => onclose()}>{t.app.close}</button>
    {/if}
  </div>
{/if}

<style>
  div {
    z-index: 7;
    padding-block: 0.375rem;
    border: 1px solid var(--line);
  }

  button {
    align-self: center;
  }

  .waiting {
    pointer-events: none;
    animation: late 300ms step-end;
  }
</style>
