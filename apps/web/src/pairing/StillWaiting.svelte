<!-- @component Keeps a place in the queue during a game against a rival, and offers whoever comes. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { router } from '../device/router.svelte.ts'
  import { announcer } from '../ui/announcer.svelte.ts'
  import Offer from './Offer.svelte'
  import { waitAt, waitsAt } from '../device/waiting.ts'
  import { Place } from './place.svelte.ts'
  import { onlineWords as words } from './words/index.ts'

  const { code, onend }: { code: string; onend: () => void } = $props()

  const place = new Place(() => waitAt(code))
  // The waiting may have moved on to the next rival's table.
  $effect(() => () => waitsAt(code) && waitAt(null))
  $effect(() => {
    if (place.failed === 'forbidden') stop()
  })

  function stop() {
    announcer.show(words.stopped)
    onend()
  }

  function accept() {
    place.handOn()
    router.go(`r/${place.code}`)
  }
</script>

<aside aria-label={words.title}>
  <button aria-label={words.stop(words.stillLooking)} onclick={stop}>
    <i></i><span>{words.stillLooking}</span><X />
  </button>
</aside>
{#if place.code}{#key place.code}<Offer {accept} decline={stop} />{/key}{/if}

<style>
  /* It takes the place of the table's code, which nobody needs against a rival. */
  button {
    position: fixed;
    top: max(0.625rem, env(safe-area-inset-top));
    left: 50%;
    z-index: 4;
    display: flex;
    align-items: center;
    gap: 6px;
    height: 36px;
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--panel);
    font-size: 13px;
    font-weight: 650;
    white-space: nowrap;
    transform: translateX(-50%);
  }

  i {
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--good);
  }
</style>
