<!-- @component Runs one game on this device, and shows it as any table is shown. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte'
  import { canRemember } from '../device/storage.ts'
  import { Bots } from '../screens/local/bots.ts'
  import { loadGame, saveGame, type KeptGame } from '../screens/local/kept-game.ts'
  import { LocalTable } from '../screens/local/local-table.ts'
  import type { NextGame } from '../screens/local/next-game.svelte.ts'
  import Over from '../screens/local/Over.svelte'
  import { localWords } from '../screens/local/words/index.ts'
  import Room from '../screens/table/Room.svelte'
  import { followGame } from '../session/follow.ts'
  import { Session, type Admitted } from '../session/session.svelte.ts'
  import { announcer } from '../ui/announcer.svelte.ts'
  import { hideMap } from '../ui/map.svelte.ts'
  import TableExtras from './TableExtras.svelte'

  const props: { game: KeptGame; next: NextGame } = $props()
  // It may have been played on since the page read it.
  const { game, next } = untrack(() => ({ game: loadGame() ?? props.game, next: props.next }))

  const bots = new Bots(game)
  const table = new LocalTable(game, { choose: bots.choose, onreplaced: () => next.reload() })

  // A table on this device has let it in from the start.
  const session = new Session(table, table.state as Admitted)
  const unsubscribe = table.subscribe((state) => followGame(session, state as Admitted))

  function onvisibilitychange() {
    table.wake()
    table.signal({ type: 'view', visible: !document.hidden })
  }

  onMount(() => {
    onvisibilitychange()
    if (!game.over)
      announcer.show(`${localWords.ownDice} ${canRemember() ? '' : localWords.notKept}`.trim())
    return hideMap()
  })

  onDestroy(() => {
    unsubscribe()
    table.close()
    bots.stop()
    session.playback.clear()
    // A game that is over counts for nothing, and is not kept once it has been left.
    if (loadGame()?.over) saveGame(null)
  })
</script>

<svelte:window onstorage={() => table.wake()} />
<svelte:document {onvisibilitychange} />

<Room {session} place={localWords.place}>
  {#snippet over(ended)}
    <Over {session} game={ended} record={table.record} lineup={game} {next} />
  {/snippet}
</Room>
<TableExtras {session} tv={false} aside={false} />
