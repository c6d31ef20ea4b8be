<!-- @component Offers a recovery link to a player who has none, until they make one or decline. -->
<script lang="ts">
  import * as z from 'zod/mini'
  import { api } from '../../../device/api.ts'
  import { load, save } from '../../../device/storage.ts'
  import { historyWords } from '../../../i18n/history.ts'
  import { Request } from '../../../ui/request.svelte.ts'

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
  <div class="offer">
    <p class="note">{historyWords.recovery.why}</p>
    <div class="row">
      <a class="link" href="me/recovery">{historyWords.recovery.make}</a>
      <button class="link" onclick={decline}>{historyWords.recovery.decline}</button>
    </div>
  </div>
{/if}

<style>
  .offer {
    padding-inline: 0.25rem;
  }

  .row {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 0;
  }
</style>
