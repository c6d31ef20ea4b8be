<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '@tenk/rules'
  import { t } from '../i18n/index.ts'
  import { s } from '../i18n/sheets.ts'
  import type { Table } from '../room/table.svelte.ts'
  import Sheet from '../ui/Sheet.svelte'

  const { table }: { table: Table } = $props()

  function add(level: BotLevel) {
    void table.send({ type: 'addBot', level })
    table.back()
  }
</script>

<Sheet title={s.seat.addBot} onclose={table.close}>
  {#each BOT_LEVELS as level (level)}
    <button class="panel" onclick={() => add(level)}>
      <strong>{t.seat.levels[level]}</strong>
      <span class="note">{s.seat.levelHints[level]}</span>
    </button>
  {/each}
</Sheet>

<style>
  button {
    display: grid;
    background: var(--raised);
    text-align: start;
  }
</style>
