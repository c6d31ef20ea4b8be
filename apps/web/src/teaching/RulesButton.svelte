<!-- @component Chooses the rules to study. Those of this device's next table stay as they are. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { sheetWords } from '../i18n/sheets.ts'
  import type { TableRules } from '../rules/table-rules.ts'
  import Lazy from '../ui/Lazy.svelte'

  interface Props {
    current: TableRules
    use: (choice: TableRules) => void
    children: Snippet
  }
  const { current, use, children }: Props = $props()

  const load = () => import('../rules/choosing/Picker.svelte')
  let choosing = $state(false)
  const onclose = () => (choosing = false)

  function choose(choice: TableRules) {
    onclose()
    use(choice)
    return true
  }
</script>

<button type="button" class="button small" onclick={() => (choosing = true)}>
  {@render children()}
</button>
{#if choosing}
  <Lazy
    {load}
    props={{ title: sheetWords.rules.choose, current, use: choose, onclose, forTable: false }}
    {onclose}
  />
{/if}
