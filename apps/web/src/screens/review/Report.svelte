<!-- @component The review of a finished game. The dice and the replay do not wait for the solver. -->
<script lang="ts">
  import { replay, type GameRecord } from '@tenk/rules'
  import { root } from '../../device/router.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import { isLocalOnly } from '../../device/address.ts'
  import { shownNames } from '../../ui/shown-name.ts'
  import ShareButton from '../../ui/ShareButton.svelte'
  import LuckTable from './LuckTable.svelte'
  import Chart from './Chart.svelte'
  import DiceCheckDetails from './DiceCheckDetails.svelte'
  import DiceCheck from '../../results/DiceCheck.svelte'
  import Download from '../../results/Download.svelte'
  import FaceCounts from './FaceCounts.svelte'
  import Breakdown from './Breakdown.svelte'
  import { m } from '../../i18n/review.ts'
  import Mistakes from './Mistakes.svelte'
  import Page from './Page.svelte'
  import PlayerPicker from './PlayerPicker.svelte'
  import Replay from './Replay.svelte'
  import { storyOf } from './story.ts'
  import type { Study } from '../../results/study.svelte.ts'

  const { study, record }: { study: Study; record: GameRecord } = $props()

  const { review, audit, trouble } = $derived(study)
  const { rules, winner } = $derived(record)
  const cast = $derived(shownNames(record.players))
  const moves = $derived(replay(record).moves)
  const champion = $derived(winner === null ? undefined : cast[winner])
  const waiting = $derived(trouble ? m.page.unreachable : m.page.thinking)

  let player = $derived(winner ?? 0)
  let cursor = $derived(Math.min(1, moves.length))
  let theatre = $state<ReturnType<typeof Replay>>()
</script>

<Page
  title={m.page.title}
  heading={champion ? t.moment.win(champion.name) : t.over.noWinner}
  lead={review ? storyOf(record, review, cast) : waiting}
  wide
>
  <DiceCheck {study} />
  {#if review}
    <Chart {review} {cast} {player} {cursor} onpoint={(at) => (cursor = at)}>
      {#if cast.length > 1}<PlayerPicker {cast} {player} onpick={(at) => (player = at)} />{/if}
      <p class="note">{review.exact ? m.page.exactWhy : m.page.estimateWhy}</p>
    </Chart>
  {/if}
  <div class="columns">
    {#if review}
      <div class="stack">
        <LuckTable {review} {cast} />
        {#if cast.length === 2}<Breakdown {review} {cast} {player} />{/if}
        <Mistakes {review} {rules} {moves} {cast} onshow={(at) => theatre?.show(at)} />
      </div>
    {/if}
    <div class="stack">
      <Replay {review} {rules} {moves} {cast} bind:cursor bind:this={theatre} />
      <FaceCounts {record} />
      {#if audit?.faults.length === 0}<DiceCheckDetails {audit} />{/if}
      <div class="split">
        <ShareButton url="{root}g/{study.id}" />
        <Download id={study.id} />
      </div>
      {#if isLocalOnly(root)}<p class="note">{m.page.localOnly}</p>{/if}
    </div>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--gap);
  }
</style>
