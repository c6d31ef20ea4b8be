<!-- @component Starts a game for the host, and tells the others whom they are waiting for. -->
<script lang="ts">
  import { t } from '../i18n/index.ts'
  import type { Table } from './table.svelte.ts'

  const { table, label, hint }: { table: Table; label: string; hint?: string } = $props()

  let starting = false

  async function start() {
    if (starting) return
    starting = true
    await table.send({ type: 'start' })
    starting = false
  }
</script>

{#if table.own.length === 0}
  <button class="button primary big" onclick={() => table.open('join')}>{t.seat.sitNext}</button>
{:else if table.isHost}
  <button class="button primary big" onclick={start}>
    {label}
    {#if hint}<small>{hint}</small>{/if}
  </button>
{:else}
  <p class="idle">{t.lobby.waitingFor(table.host?.name ?? t.lobby.theHost)}</p>
{/if}
