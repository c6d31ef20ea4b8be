<!-- @component How long a slow game may take, with a lower target if that is long. -->
<script lang="ts">
  import { rulesChoiceOf } from '@tenk/rules'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { lengthUnder } from '../../../rules/game-length.svelte.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { span } from '../../../session/times.ts'
  import SendButton from '../../../ui/SendButton.svelte'

  const { session }: { session: Session } = $props()

  /** At a turn a day, the usual rules take over two weeks to the one, and about one to the other. */
  const TARGET = { long: 6000, short: 3000 }
  /** Makes the sentences about as long as they get. */
  const MANY_TURNS = 288

  const { rules, preset, turnHours } = $derived(session.room)
  const length = lengthUnder(() => rules)
  const turns = $derived(length.value?.turns)
  /** A host who is still alone is surely waiting for someone. */
  const people = $derived(
    Math.max(2, session.seated.filter(({ bot, sittingOut }) => !bot && !sittingOut).length),
  )

  const shorten = () =>
    session.send({
      type: 'setRules',
      rules: rulesChoiceOf({ ...rules, target: TARGET.short }, preset),
    })

  function estimate(turns: number): string {
    const usual = sheetWords.slow.takes(turns, span(turns))
    if (!turnHours) return usual
    return `${usual} ${sheetWords.slow.atWorst(span((turns * people * turnHours) / 24))}`
  }
</script>

<p class="note" data-room={estimate(MANY_TURNS)}><span>{turns ? estimate(turns) : ''}</span></p>
{#if session.isHost && rules.target >= TARGET.long}
  <SendButton onclick={shorten}>{sheetWords.slow.lower(TARGET.short)}</SendButton>
{/if}

<style>
  p {
    display: grid;
  }

  /* The estimate comes late. Its room is kept, so that no button moves from under a finger. */
  p::before {
    content: attr(data-room);
    visibility: hidden;
  }

  p::before,
  span {
    grid-area: 1 / 1;
  }
</style>
