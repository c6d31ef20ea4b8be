<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu'
  import MessageSquare from '@lucide/svelte/icons/message-square'
  import { t } from '../../i18n/index.ts'
  import type { Session } from '../../session/session.svelte.ts'
  import Header from '../../ui/Header.svelte'

  const { session, place }: { session: Session; place?: string | undefined } = $props()

  const { name, watching, night } = $derived(session.room)
  const where = $derived(place ?? (night?.table ? t.room.table(night.table) : (name ?? '')))
  const unread = $derived(session.talk.unread(session.state.chat, session.device))
  const chatLabel = $derived(
    unread > 0 ? t.chat.unread(unread) : session.talk.draft ? t.chat.unsent : t.chat.title,
  )
</script>

<Header place={where}>
  {#if watching > 0}<span class="note watching">{t.room.watching(watching)}</span>{/if}
  {#if session.shows.chat}
    <button class="button small" aria-label={chatLabel} onclick={() => session.open('chat')}>
      <MessageSquare />
      {#if unread > 0 || session.talk.draft}<span class="badge">{unread || '…'}</span>{/if}
    </button>
  {/if}
  <button class="button small" aria-label={t.menu.title} onclick={() => session.open('menu')}>
    <Menu />
  </button>
</Header>

<style>
  .button.small {
    position: relative;
    min-width: min(2.875rem, 16vw);
    font-size: min(1rem, 24px);
  }

  .badge {
    position: absolute;
    top: -0.35rem;
    right: -0.25rem;
    min-width: 1.5em;
    padding: 0.15em 0.3em;
    border-radius: 1em;
    background: var(--brass);
    color: var(--ink);
    font-size: 0.6875rem;
    font-weight: 800;
  }

  .watching {
    margin-right: 0.5rem;
  }

  @media (max-width: 32.5em) {
    .watching {
      display: none;
    }
  }
</style>
