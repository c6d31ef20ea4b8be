<!-- @component What a wide screen has room for beside the felt. -->
<script lang="ts">
  import Composer from '../chat/Composer.svelte'
  import Feed from '../chat/Feed.svelte'
  import type { Talk } from '../chat/talk.svelte.ts'
  import { s } from '../i18n/sheets.ts'
  import type { Table } from '../room/table.svelte.ts'
  import Scoring from '../rules/Scoring.svelte'

  const { table, talk }: { table: Table; talk: Talk } = $props()
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section class="panel scrolls" aria-label={s.rules.scoring} tabindex="0">
  <Scoring rules={table.room.rules} brief />
</section>
<section class="panel stack talk">
  <h2 class="label">{s.chat.feed}</h2>
  <Feed {table} {talk} />
  <Composer {table} />
</section>

<style>
  .talk {
    flex: 1 0 12rem;
    min-height: 0;
  }
</style>
