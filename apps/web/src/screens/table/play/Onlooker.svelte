<!-- @component Stands in for Roll and Bank for someone who has no move to make. -->
<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import SendButton from '../../../ui/SendButton.svelte'
  import ToNight from '../night/ToNight.svelte'
  import Waiting from '../slow/Waiting.svelte'

  const { session, dealtIn }: { session: Session; dealtIn: boolean } = $props()

  const [first] = $derived(session.own)
  const { night, pair } = $derived(session.room)
</script>

{#if dealtIn}
  <Waiting {session} />
{:else if night}
  <ToNight {session} club={night.club} />
{:else if !first && pair}
  <p class="idle">{sheetWords.seat.youWatch}</p>
{:else if !first && session.noSeat}
  <p class="idle">{sheetWords.seat.youWatch} {t.refusals[session.noSeat]}</p>
{:else if !first}
  <div class="split">
    <p class="idle">{sheetWords.seat.youWatch}</p>
    <button class="button primary big" onclick={() => session.open('join')}>
      {sheetWords.seat.takeSeat}
    </button>
  </div>
{:else if session.own.every(({ sittingOut }) => sittingOut)}
  <div class="split">
    <p class="idle">{sheetWords.seat.youSitOut}</p>
    <SendButton
      class="button ivory big"
      onclick={() => session.send({ type: 'sitOut', seat: first.id, out: false })}
    >
      {sheetWords.seat.sitIn}
    </SendButton>
  </div>
{:else}
  <p class="idle">{sheetWords.seat.reserved}</p>
{/if}
