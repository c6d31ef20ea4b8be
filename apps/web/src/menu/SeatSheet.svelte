<!-- @component What a seat's player, or the host, can do with it. -->
<script lang="ts">
  import type { Intent } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import { settings } from '../device/settings.svelte.ts'
  import { t } from '../i18n/index.ts'
  import { s } from '../i18n/sheets.ts'
  import type { Player } from '../room/players.ts'
  import { unseat } from '../room/seat-actions.ts'
  import type { Table } from '../room/table.svelte.ts'
  import Form from '../ui/Form.svelte'
  import NameField from '../ui/NameField.svelte'
  import Sheet from '../ui/Sheet.svelte'
  import SeatOrder from './SeatOrder.svelte'

  const { table, player }: { table: Table; player: Player } = $props()

  const seat = $derived(player.id)
  const waiting = $derived(table.isWaiting(player))
  let name = $state(untrack(() => player.typed))

  async function rename() {
    if (player === table.own[0]) settings.name.value = name
    if (await table.send({ type: 'rename', seat, name })) table.back()
  }

  function act(intent: Intent) {
    void table.send(intent)
    table.close()
  }
</script>

<Sheet title={player.name} onclose={table.close}>
  {#if player.own}
    <div class="panel">
      <Form action={s.seat.rename} onsubmit={rename}>
        <NameField label={s.seat.name} focus={false} bind:value={name} />
      </Form>
    </div>
  {/if}
  {#if table.isHost && !table.playing && table.seated.length > 1}<SeatOrder {table} {seat} />{/if}
  {#if table.isHost && waiting}
    <button class="button" onclick={() => act({ type: 'dealIn', seat })}>{t.room.dealIn}</button>
  {/if}
  {#if player.own}
    {#if table.playing && !waiting && !player.standIn}
      <button class="button" onclick={() => act({ type: 'standIn', seat })}>{s.seat.rest}</button>
    {/if}
    <button class="button" onclick={() => (table.sheet = { name: 'transfer', seat })}>
      {s.seat.move}
    </button>
  {:else if table.isHost && !player.bot}
    <button class="button" onclick={() => act({ type: 'handOver', seat })}>
      {s.seat.makeHost}
    </button>
  {/if}
  <button class="button danger" onclick={() => unseat(table, player)}>
    {player.own ? s.menu.quit : t.seat.remove(player.name).yes}
  </button>
</Sheet>
