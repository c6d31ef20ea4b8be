<!-- @component A turn to try under a table's rules, for a guest who waits for the game to start. -->
<script lang="ts">
  import type { PresetName, RuleSet } from '@tenk/rules'
  import Sheet from '../ui/Sheet.svelte'
  import GuidedBoard from './practice/GuidedBoard.svelte'
  import { Practice } from './practice/practice.ts'
  import { practiceWords } from './practice/words/index.ts'

  interface Props {
    rules: RuleSet
    /** Gives a bust its name. */
    preset?: PresetName
    onclose: () => void
  }
  const { rules, preset = 'classic', onclose }: Props = $props()

  // Each push brings the rules anew, and only a real change starts afresh.
  const written = $derived(JSON.stringify({ rules, preset }))
  const solo = $derived(new Practice(JSON.parse(written) as Practice['table']))
</script>

<Sheet title={practiceWords.title} {onclose}>
  <div class="stack">
    {#key solo}<GuidedBoard {solo} label={practiceWords.tip} level={3} />{/key}
  </div>
</Sheet>

<style>
  div {
    flex: none;
    min-height: min(38rem, 100vh - 7rem);
    min-height: min(38rem, 100dvh - 7rem);
  }
</style>
