<!-- @component All that leads to this player, and the ways to cut each off. -->
<script lang="ts">
  import type { Devices } from '@tenk/protocol'
  import { api } from '../../device/api.ts'
  import { meWords } from '../../people/words/index.ts'
  import { thisBrowser } from '../../people/cookie.ts'
  import { Action } from '../../ui/action.svelte.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import { confirm } from '../../ui/question.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import Card from '../../ui/Card.svelte'
  import { startAfresh } from './start-afresh.ts'
  import { dateOf, deviceName, hasTwin, timeOf, type Device } from '../../people/wording.ts'

  const { all, refresh }: { all: Devices; refresh: () => void } = $props()

  const { devices, recoveryMadeAt } = $derived(all)
  const action = new Action('shown')

  async function unlink(device: Device) {
    if (!(await confirm(meWords.devices.unlinkAsk(deviceName(device, devices))))) return
    async function ask() {
      const answer = await api('DELETE /api/me/devices/:id', { id: device.id })
      // An earlier attempt, or another device, has unlinked it.
      return !answer.ok && answer.code === 'not_found'
        ? { ok: true as const, value: undefined }
        : answer
    }
    await action.run(ask, () => {
      announcer.show(meWords.devices.unlinked)
      refresh()
    })
  }

  async function cancel() {
    if (await confirm(meWords.recovery.cancelAsk))
      await action.run(() => api('DELETE /api/me/recovery'), refresh)
  }

  async function forget() {
    const { forgetAsk: title, forget: yes, forgetLast, forgetSafe } = meWords.devices
    const isLast = devices.length === 1 && recoveryMadeAt === null
    if (!(await confirm({ title, yes, detail: isLast ? forgetLast : forgetSafe }))) return
    // Only the server can clear the cookie, which would otherwise bring the player back.
    await action.run(
      () => api('POST /api/me/forget', { body: thisBrowser() }),
      () => startAfresh(),
    )
  }
</script>

<Card label={meWords.devices.title}>
  <p class="note">{meWords.devices.why}</p>
  <ul class="stack">
    {#each devices as device (device.id)}
      <li class="row">
        <p>
          <strong>{deviceName(device, devices)}</strong>
          <span class="note">
            {device.current ? meWords.devices.current : meWords.devices.seen(dateOf(device.seenAt))}
          </span>
          {#if hasTwin(device, devices)}
            <span class="note">{meWords.devices.linked(timeOf(device.linkedAt))}</span>
          {/if}
        </p>
        {#if !device.current}
          <SendButton
            class="button small"
            aria-label={meWords.devices.unlinkOne(deviceName(device, devices))}
            onclick={() => unlink(device)}
          >
            {meWords.devices.unlink}
          </SendButton>
        {/if}
      </li>
    {/each}
    {#if recoveryMadeAt}
      <li class="row">
        <p>
          <strong>{meWords.recovery.title}</strong>
          <span class="note">{meWords.recovery.made(dateOf(recoveryMadeAt))}</span>
        </p>
        <SendButton class="button small" onclick={cancel}>
          {meWords.recovery.cancelAsk.yes}
        </SendButton>
      </li>
    {/if}
  </ul>
  {#if action.failed}<RequestStatus request={action} />{/if}
  <SendButton class="button danger" onclick={forget}>{meWords.devices.forget}</SendButton>
</Card>

<style>
  li {
    flex-wrap: wrap;
  }

  li p {
    display: grid;
    flex: 1 1 9rem;
    overflow-wrap: anywhere;
  }
</style>
