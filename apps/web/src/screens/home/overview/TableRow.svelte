<script lang="ts">
  import type { OwnTable } from '@tenk/protocol'
  import type { Snippet } from 'svelte'
  import Avatar from '../../../ui/Avatar.svelte'
  import LinkRow from '../../../ui/LinkRow.svelte'
  import { faceOf, noteOf, titleOf } from './table-words.ts'

  const { table, children }: { table: OwnTable; children: Snippet } = $props()

  const who = $derived(faceOf(table))
</script>

<LinkRow href="r/{table.code}" title={titleOf(table)} note={noteOf(table, Date.now())} {children}>
  {#snippet picture()}{#if who}<Avatar {who} />{/if}{/snippet}
</LinkRow>
