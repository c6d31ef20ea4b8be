<!-- @component The points that a seat begins each game with. -->
<script lang="ts">
  import { headStartLimit, POINT_STEP } from '@tenk/rules'
  import { locale, t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Player } from '../../../session/players.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Card from '../../../ui/Card.svelte'
  import NumberSelect from './NumberSelect.svelte'

  const { session, player }: { session: Session; player: Player } = $props()

  const SHARES_OF_LIMIT = [0.1, 0.2, 0.4, 0.6, 0.8, 1]

  const usual = $derived.by(() => {
    const steps = headStartLimit(session.room.rules) / POINT_STEP
    return SHARES_OF_LIMIT.map((share) => Math.round(share * steps) * POINT_STEP)
  })
  /** A change counts at once, and goes back if it is refused. */
  const points = $derived(
    session.state.pending.reduce(
      (shown, sent) =>
        sent.type === 'setHeadStart' && sent.seat === player.id ? sent.points : shown,
      player.headStart ?? 0,
    ),
  )
</script>

<Card>
  <NumberSelect
    label={sheetWords.seat.headStart}
    hint={session.playing ? sheetWords.seat.headStartLater : sheetWords.seat.headStartHint}
    value={points}
    {usual}
    nameOf={locale.format.num}
    none={t.rules.off}
    onchange={(chosen) =>
      session.send({ type: 'setHeadStart', seat: player.id, points: chosen ?? 0 })}
  />
  {#if session.room.club}<p class="note">{sheetWords.seat.headStartInClub}</p>{/if}
</Card>
