<!-- @component Has the board explain its house rules. It draws nothing itself. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { houseWording } from '../board/house-rules/house-wording.ts'
  import { focus, focused } from '../board/keys.ts'
  import type { Session } from '../session/session.svelte.ts'
  import { sceneOf } from '../session/shown-turn.ts'
  import { wording } from '../board/current-wording.svelte.ts'
  import { announcer } from '../ui/announcer.svelte.ts'

  const { session }: { session?: Session } = $props()

  onMount(() => {
    Object.assign(wording, houseWording)
    // A page that opens during a game has already told of the turn, without the house rules.
    const game = session?.state.game
    if (!session || !game || game.over) return
    const missed = houseWording.tellTurn(sceneOf(session, game))
    if (missed.length > 0) announcer.announce(missed.join(' '))
  })

  // Bank keeps the focus after a bank, and Enter there must not take an offer by habit.
  const isOffered = $derived(session?.state.game?.offer !== undefined)
  $effect(() => {
    if (isOffered && focused() === 'bank') focus('roll')
  })
</script>
