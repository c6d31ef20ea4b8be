<script lang="ts">
  import { api } from '../../device/api.ts'
  import { meWords } from './words/index.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import { confirm } from '../../ui/question.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import { Action } from './action.svelte.ts'
  import KeySheet from './KeySheet.svelte'
  import Section from './Section.svelte'
  import { dateOf, deviceName, hasTwin, timeOf, type Device } from './wording.ts'

  const { devices, refresh }: { devices: Device[]; refresh: () => void } = $props()

  let linking = $state(false)
  const action = new Action()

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

  function endLinking() {
    linking = false
    refresh()
  }
</script>

<Section title={meWords.devices.title} why={meWords.devices.why}>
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
  </ul>
  {#if action.failed}<RequestStatus request={action} />{/if}
  <div class="split">
    <button class="button primary" onclick={() => (linking = true)}>{meWords.link.offer}</button>
    <a class="button" href="me/link">{meWords.link.enter}</a>
  </div>
</Section>

{#if linking}<KeySheet known={devices} onclose={endLinking} />{/if}

<style>
  li {
    flex-wrap: wrap;
  }

  p {
    display: grid;
    flex: 1 1 9rem;
    overflow-wrap: anywhere;
  }
</style>
