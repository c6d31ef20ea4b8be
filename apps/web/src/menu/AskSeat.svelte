<script lang="ts">
  import { t } from '../i18n/index.ts'
  import { s } from '../i18n/sheets.ts'
  import type { Table } from '../room/table.svelte.ts'
  import Sheet from '../ui/Sheet.svelte'

  const { table }: { table: Table } = $props()

  const others = $derived(table.seated.filter((player) => !player.bot && !player.own))

  function ask(seat: number) {
    void table.send({ type: 'askSeat', seat })
    table.close()
  }
</script>

<Sheet title={t.lobby.hadSeat} onclose={table.close}>
  <p class="note">{others.length > 0 ? s.seat.askHow : s.seat.askNone}</p>
  {#each others as { id, name } (id)}
    <button class="button" onclick={() => ask(id)}>{s.seat.askFor(name)}</button>
  {/each}
</Sheet>
