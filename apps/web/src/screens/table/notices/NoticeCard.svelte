<!-- @component One notice with its answers. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Notice } from '../../../session/notices.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import SendButton from '../../../ui/SendButton.svelte'
  import { wordNotice } from './wording.ts'

  /** `children` go before the answers. */
  const { session, notice, children }: { session: Session; notice: Notice; children?: Snippet } =
    $props()

  const { text, detail, answers } = $derived(wordNotice(session, notice))
</script>

<div class="notice" role="alert">
  <p class={{ long: notice.kind === 'request' || answers.length > 2 }}>
    {text}
    {#if detail}<span class="note">{detail}</span>{/if}
  </p>
  <div class="row">
    {@render children?.()}
    {#each answers as { label, act, primary } (label)}
      <SendButton class={['button small', { primary }]} onclick={act}>{label}</SendButton>
    {/each}
  </div>
</div>

<style>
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
    box-shadow: var(--lift);
  }

  p {
    flex: 1 1 7.5rem;
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .long {
    flex-basis: 16rem;
  }

  .row {
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 0.375rem;
  }
</style>
