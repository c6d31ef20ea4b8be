<script lang="ts">
  import type { ShownName } from './shown-name.ts'

  const { who }: { who: ShownName } = $props()
</script>

<span class="avatar" style:background={who.colour} aria-hidden="true" translate="no">
  <span class={{ emoji: /\p{Emoji_Presentation}/u.test(who.initial) }}>{who.initial}</span>
</span>

<style>
  .avatar {
    display: grid;
    flex: none;
    place-content: center;
    width: 2em;
    height: 2em;
    overflow: hidden;
    border-radius: 50%;
    color: var(--ink);
    font-size: 0.9375em;
    font-weight: 800;
  }

  .emoji {
    font-size: 1.2em;
    font-weight: 400;
  }
</style>
