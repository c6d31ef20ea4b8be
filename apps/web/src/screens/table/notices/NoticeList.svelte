<!-- @component The most pressing notice, with a way to the others, so that the dice keep their room. -->
<script lang="ts">
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { allNotices, openNotices } from '../../../session/notices.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { sheets } from '../../../ui/sheets.svelte.ts'
  import NoticeCard from './NoticeCard.svelte'

  const { session, inSheet }: { session: Session; inSheet: boolean } = $props()

  let unfolded = $state(false)
  const notices = $derived(openNotices(session))
  const shown = $derived(unfolded ? notices : notices.slice(0, 1))

  /** The page has no room for more, and another sheet must not replace the one that is open. */
  const showAll = () => (inSheet ? (unfolded = true) : session.open('notices'))

  // A notice that was put aside shows again if its cause goes and comes back.
  $effect(() => {
    const standing = allNotices(session).map(({ key }) => key)
    const still = session.putAside.filter((key) => standing.includes(key))
    if (still.length < session.putAside.length) session.putAside = still
  })
</script>

{#if notices.length > 0}
  <section
    class={['scrolls stack', { covered: !inSheet && sheets.open.length > 0 }]}
    aria-label={sheetWords.notices.title}
  >
    {#each shown as notice (notice.key)}
      <NoticeCard {session} {notice}>
        {#if notices.length > shown.length}
          <button class="link" onclick={showAll}>
            {sheetWords.notices.more(notices.length - 1)}
          </button>
        {/if}
      </NoticeCard>
    {/each}
  </section>
{/if}

<style>
  section {
    flex: none;
    gap: 0.25rem;
    max-height: 38vh;
  }

  /* It keeps its room, so that the page does not move under the sheet. */
  .covered {
    visibility: hidden;
  }

  .link {
    padding: 0.25rem;
    color: var(--text);
    font-weight: 650;
  }
</style>
