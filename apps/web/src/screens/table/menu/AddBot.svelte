<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '@tenk/rules'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import SendButton from '../../../ui/SendButton.svelte'
  import Sheet from '../../../ui/Sheet.svelte'

  const { session }: { session: Session } = $props()

  const add = (level: BotLevel) =>
    session.closeAfter(session.send({ type: 'addBot', level }), session.back)
</script>

<Sheet title={sheetWords.seat.addBot} onclose={session.close}>
  {#each BOT_LEVELS as level (level)}
    <SendButton class="button" onclick={() => add(level)}>
      <span class="level">
        <strong>{t.seat.levels[level]}</strong>
        <span class="note">{sheetWords.seat.levelHints[level]}</span>
      </span>
    </SendButton>
  {/each}
</Sheet>

<style>
  .level {
    display: grid;
    flex: 1;
    gap: 0.25rem;
    padding: 0.5rem 0;
    font-size: 1rem;
    text-align: start;
  }
</style>
