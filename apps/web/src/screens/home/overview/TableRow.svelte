<script lang="ts">
  import type { OwnTable } from '@tenk/protocol'
  import type { Snippet } from 'svelte'
  import Avatar from '../../../ui/Avatar.svelte'
  import Row from '../../../ui/Row.svelte'
  import { faceOf, noteOf, titleOf } from './table-words.ts'

  interface Props {
    table: OwnTable
    current?: boolean
    children: Snippet
  }
  const { table, current, children }: Props = $props()

  const who = $derived(faceOf(table))
</script>

<Row
  href="r/{table.code}"
  title={titleOf(table)}
  note={noteOf(table, Date.now())}
  {current}
  {children}
>
  {#snippet picture()}{#if who}<Avatar {who} />{/if}{/snippet}
</Row>
