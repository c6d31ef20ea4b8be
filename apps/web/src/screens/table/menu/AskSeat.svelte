<script lang="ts">
  import { canRemember } from '../../../device/storage.ts'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import SendButton from '../../../ui/SendButton.svelte'
  import Sheet from '../../../ui/Sheet.svelte'

  const { session }: { session: Session } = $props()

  const others = $derived(session.askable)

  const ask = (seat: number) => session.closeAfter(session.send({ type: 'askSeat', seat }))
</script>

<Sheet title={t.lobby.hadSeat} onclose={session.close}>
  <p class="note">{others.length > 0 ? sheetWords.seat.askHow : sheetWords.seat.askNone}</p>
  {#if !canRemember()}<p class="note fault">{t.app.noStorage}</p>{/if}
  {#each others as { id, name } (id)}
    <SendButton onclick={() => ask(id)}>{sheetWords.seat.askFor(name)}</SendButton>
  {/each}
</Sheet>
