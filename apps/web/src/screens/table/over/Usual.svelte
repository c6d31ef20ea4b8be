<!-- @component How this game compares with the usual, for each of this device's players. -->
<script lang="ts">
  import Equal from '@lucide/svelte/icons/equal'
  import Sprout from '@lucide/svelte/icons/sprout'
  import TrendingDown from '@lucide/svelte/icons/trending-down'
  import TrendingUp from '@lucide/svelte/icons/trending-up'
  import type { GameView, Review } from '@tenk/protocol'
  import type { GameRecord } from '@tenk/rules'
  import { me } from '../../../people/profile.svelte.ts'
  import { figuresOf, requestFigures } from '../../../results/figures.ts'
  import { compareWithUsual } from '../../../results/usual.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Row from '../../../ui/Row.svelte'

  interface Props {
    session: Session
    game: GameView
    record: GameRecord | null
    review: Review | null
  }
  const { session, game, record, review }: Props = $props()

  const ICONS = { better: TrendingUp, same: Equal, worse: TrendingDown, first: Sprout }

  const figures = requestFigures()
  const rows = $derived(
    session.own.flatMap((seat) => {
      const player = game.seats.indexOf(seat.id)
      if (!record || !review || !figures.value || player < 0) return []
      // The name that a stranger is given may happen to be that of someone else on this device.
      const usual = figuresOf(figures.value, session.room.pair ? me.person : me.personAt(seat))
      const compared = compareWithUsual(record, review, player, usual)
      return compared ? { ...compared, seat } : []
    }),
  )
</script>

{#each rows as { verdict, title, note, seat } (seat.id)}
  <Row
    icon={ICONS[verdict ?? 'first']}
    title={session.own.length > 1 ? `${seat.name} · ${title}` : title}
    {note}
    current={verdict === 'better'}
  />
{/each}
