<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '@tenk/rules'
  import { t } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Sheet from '../../../ui/Sheet.svelte'

  const { session }: { session: Session } = $props()

  function add(level: BotLevel) {
    void session.send({ type: 'addBot', level })
    session.back()
  }
</script>

<Sheet title={s.seat.addBot} onclose={session.close}>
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
