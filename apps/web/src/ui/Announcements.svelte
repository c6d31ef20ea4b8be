<script lang="ts">
  import { t } from '../i18n/index.ts'
  import { announcer } from './announcer.svelte.ts'

  // What was said before this speaker took over is not said again.
  const first = announcer.said
</script>

<div class="unseen" role="log" aria-live="polite" aria-label={t.app.announcements}>
  {#each announcer.lines.filter(({ id }) => id >= first) as line (line.id)}<p>{line.text}</p>{/each}
</div>

{#if announcer.toast}
  <p class="toast" aria-hidden="true">{announcer.toast}</p>
{/if}

<style>
  .unseen {
    top: 0;
  }

  .toast {
    position: fixed;
    inset: max(0.5rem, env(safe-area-inset-top)) 0.75rem auto;
    z-index: 9;
    width: fit-content;
    max-width: min(28rem, 100vw - 1.5rem);
    max-height: 4.6em;
    margin: auto;
    padding: 0 1rem;
    overflow: hidden;
    border: solid transparent;
    border-width: 0.6em 0;
    border-radius: var(--radius);
    background: var(--ivory);
    box-shadow: 0 0.25rem 1rem #0008;
    color: var(--ink);
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
    pointer-events: none;
    animation: drop 180ms ease-out;
  }

  @keyframes drop {
    from {
      transform: translateY(-100%);
    }
  }
</style>
