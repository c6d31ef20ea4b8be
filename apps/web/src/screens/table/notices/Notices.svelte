<!-- @component The place for the table's notices: on the page, or in the top sheet while one is open. -->
<script lang="ts">
  import type { Session } from '../../../session/session.svelte.ts'
  import Lazy from '../../../ui/Lazy.svelte'

  const { session, inSheet = false }: { session: Session; inSheet?: boolean } = $props()

  const loadList = () => import('./NoticeList.svelte')
</script>

<Lazy load={loadList} props={{ session, inSheet }} quiet />
