<!-- @component Keeps `session.remark` current at a slow or a daily table. It draws nothing itself. -->
<script lang="ts">
  import { sheetWords } from '../i18n/sheets.ts'
  import type { Session } from '../session/session.svelte.ts'
  import { dayOf, spanOf } from '../ui/dates.ts'

  const { session }: { session: Session } = $props()

  const TICK_MS = 20_000

  /** The clock comes a moment after each move. Until then the turn keeps the deadline that it had. */
  let known = $state.raw<{ turn: string; endsAt: number }>()
  let now = $state(Date.now())

  const deadline = $derived(session.state.deadline)
  const turn = $derived(`${session.state.game?.turn} ${session.room.turnHours}`)
  $effect(() => {
    if (deadline === null) return
    // `performance.now()` may stand still while a phone sleeps, and the date does not.
    known = { turn, endsAt: Date.now() + deadline - performance.now() }
    now = Date.now()
  })
  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), TICK_MS)
    return () => clearInterval(timer)
  })

  const endsAt = $derived(session.state.endsAt)
  const lastDay = $derived(
    endsAt !== null &&
      dayOf(new Date(Date.now() + endsAt - performance.now()).toISOString(), 'short'),
  )

  const remark = $derived.by(() => {
    const { playback, room, playing } = session
    const place = playback.frame?.game.place
    if (place) return playback.showsEndedTurn ? undefined : sheetWords.daily.turn(place.turn + 1)
    if (room.resting) return lastDay ? sheetWords.slow.restsUntil(lastDay) : sheetWords.slow.resting
    if (lastDay && session.state.stalled) return sheetWords.slow.endsOn(lastDay)
    return playing && known?.turn === turn ? sheetWords.slow.left(spanOf(known.endsAt - now)) : ''
  })
  $effect(() => {
    if (remark !== undefined) session.remark = remark
  })
  $effect(() => () => (session.remark = ''))
</script>
