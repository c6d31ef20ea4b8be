<!-- @component Notices and their answers. Past two they fold away, so that the dice keep their room. -->
<script lang="ts">
  import { s } from '../../../i18n/sheets.ts'
  import { noticesAt } from '../../../session/notices.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import SendButton from '../../../ui/SendButton.svelte'
  import { sheets } from '../../../ui/sheets.svelte.ts'
  import { wordNotice } from './wording.ts'

  const { session, inSheet }: { session: Session; inSheet: boolean } = $props()

  const SHOWN_AT_FIRST = 2

  let unfolded = $state(false)
  const standing = $derived(noticesAt(session))
  const notices = $derived(standing.filter(({ key }) => !session.putAside.includes(key)))

  // A notice that was put aside shows again if its cause goes and comes back.
  $effect(() => {
    const still = session.putAside.filter((key) => standing.some((notice) => notice.key === key))
    if (still.length < session.putAside.length) session.putAside = still
  })
</script>

{#if notices.length > 0}
  <section class={{ covered: !inSheet && sheets.open.length > 0 }} aria-label={s.notices.title}>
    <div class="scrolls stack">
      {#each unfolded ? notices : notices.slice(0, SHOWN_AT_FIRST) as notice (notice.key)}
        {const worded = $derived(wordNotice(session, notice))}
        <div class="notice" role="alert">
          <p>
            {worded.text}
            {#if worded.detail}<span class="note">{worded.detail}</span>{/if}
          </p>
          <div class="row">
            {#each worded.answers as { label, act, primary } (label)}
              <SendButton class={['button small', { primary }]} onclick={act}>{label}</SendButton>
            {/each}
          </div>
        </div>
      {/each}
    </div>
    {#if notices.length > SHOWN_AT_FIRST}
      <button class="link" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
        {unfolded ? s.notices.showFewer : s.notices.showAll(notices.length)}
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 38vh;
  }

  /* It keeps its room, so that the page does not move under the sheet. */
  .covered {
    visibility: hidden;
  }

  .stack {
    gap: 0.25rem;
  }

  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.375rem 0.625rem;
    padding: 0.375rem 0.375rem 0.375rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  p {
    flex: 1 1 7.5rem;
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  p:has(.note) {
    flex-basis: 16rem;
  }

  .row {
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 0.375rem;
  }

  .link {
    flex: none;
  }
</style>
