<script lang="ts">
  import { t } from '../i18n/index.ts'
  import { s } from '../i18n/sheets.ts'
  import { unseat } from '../room/seat-actions.ts'
  import type { Table } from '../room/table.svelte.ts'
  import { confirm } from '../ui/question.svelte.ts'
  import Sheet from '../ui/Sheet.svelte'
  import DeviceSettings from './DeviceSettings.svelte'
  import TableSettings from './TableSettings.svelte'

  const { table }: { table: Table } = $props()

  const { code, gameId } = $derived(table.room)
  /** With several seats here, each is left from its own sheet. */
  const only = $derived(table.own.length === 1 ? table.own[0] : undefined)

  async function end(gameId: string) {
    table.close()
    if (await confirm(s.menu.end)) await table.send({ type: 'end', gameId })
  }

  function quit() {
    if (!only) return table.open('players')
    void unseat(table, only)
    return table.close()
  }
</script>

<Sheet title={t.menu.title} onclose={table.close}>
  <div class="places">
    <button class="button" onclick={() => table.open('players')}>{t.menu.players}</button>
    <button class="button" onclick={() => table.open('invite')}>{t.invite.title}</button>
    {#if gameId}
      <button class="button" onclick={() => table.open('scoreSheet')}>{s.menu.sheet}</button>
    {/if}
    <a class="button" href="r/{code}/tv" target="_blank">{s.menu.tv}</a>
    <button class="button" onclick={() => table.open('keys')}>{s.menu.keys}</button>
  </div>
  <DeviceSettings />
  <TableSettings {table} />
  <div class="split">
    {#if table.own.length > 0}
      <button class="button danger" onclick={quit}>{s.menu.quit}</button>
    {/if}
    {#if table.isHost && table.playing && gameId}
      <button class="button danger" onclick={() => end(gameId)}>{s.menu.end.yes}</button>
    {/if}
  </div>
  <button class="link" onclick={() => table.open('askSeat')}>{t.lobby.hadSeat}</button>
</Sheet>

<style>
  .places {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }

  .places > :last-child:nth-child(odd) {
    grid-column: span 2;
  }
</style>
