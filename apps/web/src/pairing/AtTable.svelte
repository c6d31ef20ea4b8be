<!-- @component What playing online adds to an open table: the waiting beside a rival, or news of a stranger. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Session } from '../session/session.svelte.ts'
  import { announcer } from '../ui/announcer.svelte.ts'
  import { waitsAt } from '../device/waiting.ts'
  import StillWaiting from './StillWaiting.svelte'
  import { onlineWords as words } from './words/index.ts'

  const { session }: { session: Session } = $props()

  const code = untrack(() => session.room.code)
  let waits = $state(waitsAt(code))

  const missedLast = $derived(session.playing ? session.room.pair?.missed.at(-1) : undefined)
  $effect(() => {
    const seat = missedLast
    untrack(() => {
      const player = session.seat(seat)
      if (player) announcer.show(player.own ? words.missed.own : words.missed.other(player.name))
    })
  })
</script>

{#if waits}<StillWaiting {code} onend={() => (waits = false)} />{/if}
