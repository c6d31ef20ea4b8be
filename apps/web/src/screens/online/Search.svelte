<!-- @component Shows that the search goes on, and how many people are here. -->
<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe'
  import WifiOff from '@lucide/svelte/icons/wifi-off'
  import type { Place } from '../../pairing/place.svelte.ts'
  import { onlineWords as words } from '../../pairing/words/index.ts'

  const { place }: { place: Place } = $props()

  const note = $derived.by(() => {
    if (place.failed) return place.failed === 'rate_limited' ? words.crowded : words.noAnswer
    return place.playing === null ? '' : words.playing(place.playing)
  })
</script>

<section class="stack grow">
  <div aria-hidden="true">
    {#if place.failed === 'unavailable'}<WifiOff />{:else}<i></i><i></i><Globe />{/if}
  </div>
  <h2>{words.looking}</h2>
  <p class="note" role="status">{note}</p>
</section>

<style>
  section {
    align-items: center;
    justify-content: center;
    gap: 0.25rem;
    padding-bottom: 0.5rem;
    text-align: center;
  }

  div {
    position: relative;
    display: grid;
    place-content: center;
    width: 80px;
    height: 80px;
    margin: 36px;
    border-radius: 50%;
    background: var(--raised);
    color: var(--accent);
    font-size: 32px;
  }

  i {
    position: absolute;
    inset: 0;
    border: 2px solid;
    border-radius: 50%;
    opacity: 0;
  }

  @media (prefers-reduced-motion: no-preference) {
    i {
      animation: ripple 2400ms ease-out infinite;
    }

    i + i {
      animation-delay: -1200ms;
    }
  }

  h2 {
    font-size: 1.25rem;
  }

  p {
    min-height: 1.4em;
    text-wrap: balance;
  }

  @keyframes ripple {
    from {
      opacity: 0.7;
    }
    to {
      transform: scale(1.8);
    }
  }
</style>
