<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot'
  import type { ShownName } from './shown-name.ts'

  const { who }: { who: ShownName } = $props()
</script>

<span class="avatar" style:background={who.colour} aria-hidden="true" translate="no">
  <span class={{ emoji: /\p{Extended_Pictographic}/u.test(who.initial) }}>{who.initial}</span>
  {#if who.isBot}<i><Bot /></i>{/if}
</span>

<style>
  .avatar {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: 2em;
    height: 2em;
    border-radius: 50%;
    color: var(--ink);
    font-size: 0.9375em;
    font-weight: 800;
  }

  .avatar > span {
    max-width: 1.6em;
    max-height: 1.6em;
    overflow: hidden;
  }

  i {
    position: absolute;
    right: -0.3em;
    bottom: -0.25em;
    display: grid;
    padding: 0.12em;
    border-radius: 50%;
    background: var(--ink);
    color: var(--ivory);
    font-size: 0.62em;
  }

  .emoji {
    font-size: 1.2em;
    font-weight: 400;
  }
</style>
