<script lang="ts">
  import type { Talk } from '../chat/talk.svelte.ts'
  import { t } from '../i18n/index.ts'
  import Header from '../ui/Header.svelte'
  import Icon from '../ui/Icon.svelte'
  import type { Table } from './table.svelte.ts'

  const { table, talk }: { table: Table; talk: Talk } = $props()

  const { code, phase, watching } = $derived(table.room)
  const place = $derived(phase === 'playing' || table.stage.lingering ? code : t.room[phase])
  const unread = $derived(talk.unread(table))
</script>

<Header {place}>
  {#if watching > 0}<span class="note watching">{t.room.watching(watching)}</span>{/if}
  <button
    class="button small"
    aria-label={unread > 0 ? t.chat.unread(unread) : t.chat.title}
    onclick={() => table.open('chat')}
  >
    <Icon name="chat" />
    {#if unread > 0}<span class="badge">{unread}</span>{/if}
  </button>
  <button class="button small" onclick={() => table.open('rules')}>{t.rules.title}</button>
  <button class="button small" onclick={() => table.open('menu')}>{t.menu.title}</button>
</Header>

<style>
  button {
    position: relative;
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

  @media (max-width: 519px) {
    .watching {
      display: none;
    }
  }
</style>
