<script lang="ts">
  import type { Devices } from '@tenk/protocol'
  import { api } from '../../device/api.ts'
  import { meWords } from './words/index.ts'
  import { thisBrowser } from '../../people/cookie.ts'
  import { confirm } from '../../ui/question.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import { Action } from './action.svelte.ts'
  import { startAfresh } from './start-afresh.ts'

  const { devices }: { devices: Devices } = $props()

  const action = new Action()

  async function forget() {
    const { forgetAsk: title, forget: yes, forgetLast, forgetSafe } = meWords.devices
    const isLast = devices.devices.length === 1 && devices.recoveryMadeAt === null
    if (!(await confirm({ title, yes, detail: isLast ? forgetLast : forgetSafe }))) return
    // Only the server can clear the cookie, which would otherwise bring the player back.
    await action.run(
      () => api('POST /api/me/forget', { body: thisBrowser() }),
      () => startAfresh(),
    )
  }
</script>

{#if action.failed}<RequestStatus request={action} />{/if}
<SendButton class="button danger" onclick={forget}>{meWords.devices.forget}</SendButton>
