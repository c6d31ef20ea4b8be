<!-- @component Where a recovery link leads. Nothing happens without a tap. -->
<script lang="ts">
  import { api } from '../../device/api.ts'
  import { router } from '../../device/router.svelte.ts'
  import { meWords } from './words/index.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import Frame from './Frame.svelte'
  import Linked from './Linked.svelte'
  import { Linking } from './linking.svelte.ts'
  import { secretIn } from './secret.ts'
  import Warning from './Warning.svelte'
  import { reasonFor } from './wording.ts'

  const secret = $derived(secretIn(router.hash))
  const linking = new Linking()
  const reasons = $derived({
    invalid_key: meWords.recovery.wrong,
    limit_reached: meWords.link.full,
  })
</script>

{#if linking.done}
  <Linked />
{:else if !secret}
  <Frame title={meWords.recovery.open} lead={meWords.recovery.wrong} />
{:else}
  <Frame title={meWords.recovery.open}>
    <Warning text={meWords.recovery.takes} />
    <div class="stack">
      {#if linking.failed}
        <RequestStatus request={linking} failed={reasonFor(linking.failed, reasons)} />
      {/if}
      <SendButton
        class="button primary big"
        onclick={() => linking.link(() => api('POST /api/me/recovery/claim', { body: { secret } }))}
      >
        {meWords.recovery.use}
      </SendButton>
    </div>
  </Frame>
{/if}

<style>
  div {
    margin-top: auto;
  }
</style>
