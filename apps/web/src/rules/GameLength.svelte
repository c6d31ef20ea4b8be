<!-- @component About how many turns a game takes. -->
<script lang="ts">
  import type { RuleSet } from '@tenk/rules'
  import { sheetWords } from '../i18n/sheets.ts'
  import { lengthUnder } from './game-length.svelte.ts'

  const { rules }: { rules: RuleSet } = $props()

  const worked = lengthUnder(() => rules)
  const length = $derived(worked.value)
</script>

{#if length}
  <span class={{ fault: length.endless }}>
    {length.endless ? sheetWords.rules.length.endless : sheetWords.rules.length.about(length.turns)}
  </span>
{/if}
