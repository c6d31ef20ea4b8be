<script lang="ts">
  import { t } from '../i18n/index.ts'
  import type { Table } from '../room/table.svelte.ts'
  import Sheet from '../ui/Sheet.svelte'
  import Composer from './Composer.svelte'
  import Feed from './Feed.svelte'
  import Reactions from './Reactions.svelte'
  import type { Talk } from './talk.svelte.ts'

  const { table, talk }: { table: Table; talk: Talk } = $props()
</script>

<Sheet title={t.chat.title} onclose={table.close}>
  <div class="panel stack"><Feed {table} {talk} news={false} /></div>
  {#snippet footer()}
    <Reactions {table} />
    <Composer {table} />
  {/snippet}
</Sheet>

<style>
  .panel {
    flex: 0 1 14rem;
    min-height: 3rem;
  }
</style>
