<script lang="ts">
  import { t } from '../i18n/index.ts'
  import { announcer } from './announcer.svelte.ts'

  // What was said before this list took over is not said again.
  const first = announcer.said
</script>

<div class="unseen" role="log" aria-live="polite" aria-label={t.app.announcements}>
  {#each announcer.lines.filter(({ id }) => id >= first) as line (line.id)}<p>{line.text}</p>{/each}
</div>

{#if announcer.toast}
  <p class="toast floating" aria-hidden="true">{announcer.toast}</p>
{/if}

<style>
  .unseen {
    top: 0;
  }

  .toast {
    z-index: 9;
    max-height: 4.6em;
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
    animation: pop 180ms ease-out;
  }

  @keyframes pop {
    from {
      transform: scale(0.9);
    }
  }
</style>
