<!-- @component Frees a game that its club no longer has, as when an organiser has taken it out. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { api } from '../../device/api.ts'
  import { p } from '../../i18n/pad.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import { poll } from '../../ui/poll.svelte.ts'
  import { pathInClub } from './club-game.ts'
  import type { KeptGames } from './kept-games.svelte.ts'

  const { games, id, code }: { games: KeptGames; id: string; code: string } = $props()

  const PAUSE_MS = 20_000

  // A failure shows nothing, since the pad is meant to work offline.
  const request = poll(
    (signal) => api<{ inClub: boolean }>('GET', pathInClub(code, id), undefined, signal),
    PAUSE_MS,
    () => pathInClub(code, id),
  )

  $effect(() => {
    if (request.value?.inClub !== false && request.failed !== 'club_not_found') return
    untrack(() => {
      games.setClub(id, undefined)
      announcer.show(p.club.takenOut)
    })
  })
</script>
