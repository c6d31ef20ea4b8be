<!-- @component About how many turns a game takes. It brings the strategy package, so load it on demand. -->
<script lang="ts">
  import type { RuleSet } from '@tenk/rules'
  import { gameLength } from '@tenk/strategy'
  import { s } from '../i18n/sheets.ts'

  const { rules }: { rules: RuleSet } = $props()

  /** Working it out takes a moment, so it waits until the rules have stopped changing. */
  const PAUSE_MS = 250

  let length = $state.raw<ReturnType<typeof gameLength>>()
  $effect(() => {
    const asked = rules
    const timer = setTimeout(() => (length = gameLength(asked)), PAUSE_MS)
    return () => clearTimeout(timer)
  })
</script>

{#if length}
  <span class={{ fault: length.endless }}>
    {length.endless ? s.rules.length.endless : s.rules.length.about(length.turns)}
  </span>
{/if}
