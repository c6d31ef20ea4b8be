<!-- @component Shows one notice at a time, so that the dice keep their room. -->
<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import { noticesAt } from '../../../session/notices.ts'
  import type { Session } from '../../../session/session.svelte.ts'

  const { session }: { session: Session } = $props()

  let putAside = $state.raw<string[]>([])
  const notice = $derived(noticesAt(session).find(({ key }) => !key || !putAside.includes(key)))
</script>

{#if notice}
  {const key = $derived(notice.key)}
  <div class="notice" role="alert">
    <p>{notice.text}</p>
    <div class="row">
      {#each notice.answers as { label, act }, index (label)}
        <button class={['button small', { primary: index === 0 }]} onclick={act}>{label}</button>
      {/each}
      {#if key}
        <button class="button small" onclick={() => (putAside = [...putAside, key])}>
          {t.room.later}
        </button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .notice {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.375rem 0.625rem;
    padding: 0.4375rem 0.4375rem 0.4375rem 0.75rem;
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

  .row {
    gap: 0.375rem;
  }
</style>
