<!-- @component Frees a game that its club no longer has, and finds out who may still take it out. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { api } from '../../device/api.ts'
  import { padWords } from './words/index.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import { poll } from '../../ui/request.svelte.ts'
  import type { KeptGames } from './kept-games.svelte.ts'

  interface Props {
    games: KeptGames
    id: string
    club: { code: string; sure: boolean }
    /** Hears why this device cannot take the game out, or null if it can. */
    onchecked: (barred: 'not_member' | 'not_organiser' | null) => void
  }
  const { games, id, club, onchecked }: Props = $props()
  const { code, sure } = $derived(club)

  const PAUSE_MS = 20_000

  // A failure shows nothing, since the pad is meant to work offline.
  const request = poll(
    (signal) => api('GET /api/clubs/:code/real-dice/:id', { code, id, signal }),
    PAUSE_MS,
    () => `${code} ${id} ${sure}`,
  )

  $effect(() => {
    const { value, failed } = request
    if (failed === 'not_member') return onchecked(failed)
    if (value) onchecked(value.inClub && !value.removable ? 'not_organiser' : null)
    // A game that was sent without an answer may yet arrive.
    if (failed !== 'club_not_found' && !(sure && value?.inClub === false)) return
    untrack(() => {
      games.setClub(id, undefined)
      announcer.show(padWords.club.takenOut)
    })
  })
</script>
