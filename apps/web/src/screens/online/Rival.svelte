<!-- @component Offers the next rival of the ladder, plainly as a bot, to pass the time. -->
<script lang="ts">
  import { onlineWords as words } from '../../pairing/words/index.ts'
  import { suggestedRival } from '../../rivals/ladder.svelte.ts'
  import { rivalOf } from '../../rivals/rival.ts'
  import type { NewTable } from '../../session/new-table.svelte.ts'
  import Row from '../../ui/Row.svelte'

  const { newTable }: { newTable: NewTable } = $props()

  const level = suggestedRival()
  const rival = $derived(rivalOf(level))
</script>

<h2 class="label">{words.rival.label}</h2>
<Row
  current
  picture={rival.face}
  title={words.rival.play(rival.name)}
  note={words.rival.note}
  onclick={() => newTable.against({ level, rules: 'tavern' })}
/>
