<!-- @component This device's alerts: on or off, each kind, and a test. -->
<script lang="ts">
  import type { AlertKind } from '@tenk/protocol'
  import { alertWords } from './words/index.ts'
  import SendButton from '../ui/SendButton.svelte'
  import Switch from '../ui/Switch.svelte'
  import { alerts, type Failure } from './alerts.svelte.ts'
  import Fault from './Fault.svelte'
  import Help from './Help.svelte'

  const KINDS = Object.keys(alertWords.kinds) as AlertKind[]

  let failure = $state<Failure | null>(null)
  let tested = $state<keyof typeof alertWords.tested | null>(null)
  /** Where switches have been put, while the server has yet to answer. */
  const wanted = $state<Partial<Record<AlertKind, boolean>>>({})

  async function attempt(action: () => Promise<Failure | null>): Promise<void> {
    failure = tested = null
    failure = await action()
  }

  async function choose(kind: AlertKind, on: boolean): Promise<void> {
    wanted[kind] = on
    await attempt(() => alerts.choose(kind, on))
    if (wanted[kind] === on) wanted[kind] = undefined
  }

  async function test(): Promise<Failure | null> {
    const outcome = await alerts.test()
    if (!Object.hasOwn(alertWords.tested, outcome)) return outcome as Failure
    tested = outcome as keyof typeof alertWords.tested
    return null
  }

  const toggle = () => attempt(() => (alerts.kinds ? alerts.turnOff() : alerts.turnOn()))
</script>

<svelte:window onfocus={alerts.look} />

<div class="stack">
  {#if alerts.obstacle}
    <Help obstacle={alerts.obstacle} />
  {:else}
    <p class="note">{alerts.kinds ? alertWords.isOn : alertWords.isOff}</p>
    {#if alerts.kinds}
      <div>
        {#each KINDS as kind (kind)}
          <Switch
            label={alertWords.kinds[kind]}
            checked={wanted[kind] ?? alerts.kinds[kind]}
            onchange={(on) => choose(kind, on)}
          />
        {/each}
      </div>
    {/if}
    {#if failure}<Fault {failure} />{/if}
    <p class={['note', { unseen: !tested, fault: tested !== 'delivered' }]} role="status">
      {tested ? alertWords.tested[tested] : ''}
    </p>
    <div class="split">
      <SendButton onclick={toggle}>
        {alerts.kinds ? alertWords.turnOff : alertWords.turnOn}
      </SendButton>
      {#if alerts.kinds}<SendButton onclick={() => attempt(test)}>
          {alertWords.test}
        </SendButton>{/if}
    </div>
  {/if}
</div>
