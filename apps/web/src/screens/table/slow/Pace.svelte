<!-- @component Live or slow, and the time for a slow turn. Only the host can choose. -->
<script lang="ts">
  import { PACES, type Pace } from '@tenk/protocol'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { allowance } from '../../../session/times.ts'
  import Choice from '../../../ui/Choice.svelte'
  import NumberSelect from '../menu/NumberSelect.svelte'

  const { session }: { session: Session } = $props()

  const USUAL_HOURS = [8, 12, 24, 48, 72, 168]
  /** A whole day gives every time zone its waking hours. */
  const FIRST_HOURS = 24

  const { pace = 'live', turnHours } = $derived(session.shownSettings)

  function choose(chosen: Pace) {
    if (chosen === pace) return
    const time = chosen === 'slow' && { turnHours: turnHours ?? FIRST_HOURS }
    void session.configure({ pace: chosen, ...time })
  }
</script>

{#if session.isHost}
  <Choice
    label={sheetWords.slow.pace}
    options={PACES}
    chosen={pace}
    nameOf={(option) => sheetWords.slow[option]}
    onchange={choose}
  />
{:else}
  <strong>{sheetWords.slow[pace]}</strong>
{/if}
<p class="note">{pace === 'slow' ? sheetWords.slow.slowHint : sheetWords.slow.liveHint}</p>
{#if pace === 'slow' && !session.isHost}
  <p class="note">
    {sheetWords.slow.turnTime}: {turnHours ? allowance(turnHours) : sheetWords.slow.noLimit}
  </p>
{:else if pace === 'slow'}
  <NumberSelect
    label={sheetWords.slow.turnTime}
    hint={sheetWords.slow.turnTimeHint}
    value={turnHours}
    usual={USUAL_HOURS}
    nameOf={allowance}
    none={sheetWords.slow.noLimit}
    onchange={(turnHours) => session.configure({ turnHours })}
  />
{/if}
