<!-- @component Says that a request waits, or why it failed. It shows nothing once there is an answer. -->
<script lang="ts">
  import { isWorthResending, type RefusalCode } from '@tenk/protocol'
  import { signIn } from '../device/sign-in.svelte.ts'
  import { t } from '../i18n/index.ts'
  import { explain } from '../i18n/refusals.ts'
  import { sheets } from './sheets.svelte.ts'
  import SignIn from './SignIn.svelte'

  interface Props {
    request: { waiting: boolean; failed: RefusalCode | null; retry: () => void }
    /** Words for the two states, in place of the general ones. */
    waiting?: string
    failed?: string
  }
  const { request, waiting, failed }: Props = $props()
</script>

{#if request.failed === 'unavailable' && signIn.isNeeded}
  <!-- The page says so at its top, which a sheet puts out of reach. -->
  {#if sheets.open.length > 0}<SignIn />{/if}
{:else if request.failed}
  <p class="row" role="alert">
    <span class="note fault">{failed ?? explain(request.failed)}</span>
    {#if isWorthResending(request.failed)}
      <button type="button" class="button small" onclick={() => request.retry()}>
        {t.app.tryAgain}
      </button>
    {/if}
  </p>
{:else if request.waiting}
  <p class="row note" role="status"><i class="spinner"></i>{waiting ?? t.app.waiting}</p>
{/if}

<style>
  p {
    flex-wrap: wrap;
    justify-content: center;
    min-height: 2.25rem;
    text-align: center;
  }

  [role='status'] {
    animation: late 300ms step-end;
  }
</style>
