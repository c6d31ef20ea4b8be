<!-- @component The table's notices: on the page, or in the top sheet while one is open. -->
<script lang="ts">
  import { noticesAt } from '../../../session/notices.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Lazy from '../../../ui/Lazy.svelte'
  import { sheets } from '../../../ui/sheets.svelte.ts'

  const { session, inSheet = false }: { session: Session; inSheet?: boolean } = $props()

  const notices = $derived(noticesAt(session).filter(({ key }) => !session.putAside.includes(key)))
  const loadList = () => import('./NoticeList.svelte')
</script>

{#if notices.length > 0}
  <div class={{ covered: !inSheet && sheets.open.length > 0 }}>
    <Lazy load={loadList} props={{ session, notices }} />
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 38vh;
  }

  /* It keeps its room, so that the page does not move under the sheet. */
  .covered {
    visibility: hidden;
  }
</style>
