<!-- @component Offers a recovery link to a player who has none, until they make one or decline. -->
<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round'
  import X from '@lucide/svelte/icons/x'
  import * as z from 'zod/mini'
  import { api } from '../../../device/api.ts'
  import { load, save } from '../../../device/storage.ts'
  import { historyWords } from '../../../i18n/history.ts'
  import { Request } from '../../../ui/request.svelte.ts'
  import Row from '../../../ui/Row.svelte'

  let declined = $state(load('recoveryDeclined', z.boolean()) ?? false)
  // It is only an offer, so a failure needs no word.
  const devices = new Request((signal) => api('GET /api/me/devices', { signal }), {
    when: () => !declined,
  })

  function decline() {
    declined = true
    save('recoveryDeclined', true)
  }
</script>

{#if !declined && devices.value?.recoveryMadeAt === null}
  <div class="panel row">
    <div class="grow">
      <Row
        href="me/recovery"
        icon={KeyRound}
        title={historyWords.recovery.make}
        note={historyWords.recovery.why}
      >
        <span></span>
      </Row>
    </div>
    <button class="button small" aria-label={historyWords.recovery.decline} onclick={decline}>
      <X />
    </button>
  </div>
{/if}

<style>
  .panel {
    gap: 0;
    padding-block: 0.25rem;
  }
</style>
