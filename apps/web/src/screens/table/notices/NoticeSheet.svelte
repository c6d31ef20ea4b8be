<!-- @component Every notice at once. It closes when the last has been answered. -->
<script lang="ts">
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { openNotices } from '../../../session/notices.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Sheet from '../../../ui/Sheet.svelte'
  import NoticeCard from './NoticeCard.svelte'

  const { session }: { session: Session } = $props()

  const notices = $derived(openNotices(session))

  $effect(() => {
    if (notices.length === 0) session.close()
  })
</script>

<Sheet title={sheetWords.notices.title} bare onclose={session.close}>
  {#each notices as notice (notice.key)}<NoticeCard {session} {notice} />{/each}
</Sheet>
