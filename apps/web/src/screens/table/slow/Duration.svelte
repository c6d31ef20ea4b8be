<!-- @component How long a slow game may take, with a lower target if that is long. -->
<script lang="ts">
  import { rulesChoiceOf } from '@tenk/rules'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { lengthUnder } from '../../../rules/game-length.svelte.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { span } from '../../../session/times.ts'
  import SendButton from '../../../ui/SendButton.svelte'

  const { session }: { session: Session } = $props()

  /** At a turn a day, this is from one Sunday to the next. */
  const GOOD_TURNS = 8
  const LONG_TURNS = 14
  const TARGET_STEP = 1000
  const LEAST_TARGET = 2000

  const { rules, preset, turnHours } = $derived(session.room)
  const length = lengthUnder(() => rules)
  const turns = $derived(length.value?.turns)
  /** A host who is still alone is surely waiting for someone. */
  const people = $derived(
    Math.max(2, session.seated.filter(({ bot, sittingOut }) => !bot && !sittingOut).length),
  )
  const lower = $derived.by(() => {
    if (!turns || turns < LONG_TURNS) return rules.target
    const steps = Math.round((rules.target * GOOD_TURNS) / turns / TARGET_STEP)
    return Math.max(LEAST_TARGET, steps * TARGET_STEP)
  })

  const shorten = () =>
    session.send({ type: 'setRules', rules: rulesChoiceOf({ ...rules, target: lower }, preset) })
</script>

{#if turns}
  <p class="note">
    {sheetWords.slow.takes(turns, span(turns))}
    {#if turnHours}{sheetWords.slow.atWorst(span((turns * people * turnHours) / 24))}{/if}
  </p>
  {#if session.isHost && lower < rules.target}
    {#key lower}<SendButton onclick={shorten}>{sheetWords.slow.lower(lower)}</SendButton>{/key}
  {/if}
{/if}
