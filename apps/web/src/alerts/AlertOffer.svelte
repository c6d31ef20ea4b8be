<!-- @component Offers alerts to someone who will wait for their turn. The browser asks only after a tap. -->
<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell'
  import * as z from 'zod/mini'
  import { load, save } from '../device/storage.ts'
  import { alertWords } from './words/index.ts'
  import { announcer } from '../ui/announcer.svelte.ts'
  import Row from '../ui/Row.svelte'
  import SendButton from '../ui/SendButton.svelte'
  import Sheet from '../ui/Sheet.svelte'
  import { alerts, type Failure } from './alerts.svelte.ts'
  import AlertSettings from './AlertSettings.svelte'
  import Fault from './Fault.svelte'

  const PUT_OFF_MS = 30 * 24 * 60 * 60 * 1000

  const putOffAt = load('alertsPutOff', z.number()) ?? 0
  let isPutOff = $state(Date.now() - putOffAt < PUT_OFF_MS)
  let explaining = $state(false)
  let failure = $state<Failure | null>(null)

  async function accept(): Promise<void> {
    failure = null
    if (!alerts.obstacle) failure = await alerts.turnOn()
    if (alerts.kinds) announcer.show(alertWords.turnedOn)
    else explaining = alerts.obstacle !== null
  }

  function putOff(): void {
    isPutOff = true
    save('alertsPutOff', Date.now())
  }
</script>

{#if !alerts.kinds && !isPutOff}
  <section class="panel stack" aria-label={alertWords.title}>
    <Row icon={Bell} title={alertWords.offer} />
    {#if failure}<Fault {failure} />{/if}
    <div class="split">
      <button type="button" class="button small" onclick={putOff}>{alertWords.notNow}</button>
      <SendButton class="button small primary" onclick={accept}>
        {alerts.obstacle ? alertWords.how : alertWords.alertMe}
      </SendButton>
    </div>
  </section>
{/if}
{#if explaining}
  <Sheet title={alertWords.title} onclose={() => (explaining = false)}><AlertSettings /></Sheet>
{/if}
