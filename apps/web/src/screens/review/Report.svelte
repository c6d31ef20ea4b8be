<!-- @component The review of a finished game. What the record tells does not wait for the solver. -->
<script lang="ts">
  import { awayPlayers, countTurn, replay, type GameRecord } from '@tenk/rules'
  import { dailyWords } from '../../i18n/daily.ts'
  import { t } from '../../i18n/index.ts'
  import { reviewWords } from '../../results/words/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import { requestCheck } from '../../results/check-dice.ts'
  import DiceCheck from '../../results/DiceCheck.svelte'
  import FinalScores from '../../results/FinalScores.svelte'
  import Highlights from '../../results/Highlights.svelte'
  import { requestReview } from '../../results/requests.ts'
  import { leaversOf } from '../../results/turns.ts'
  import DateAndRules from './DateAndRules.svelte'
  import Mistakes from './Mistakes.svelte'
  import Page from '../../ui/Page.svelte'
  import { namesIn } from './names.svelte.ts'
  import Replay from './Replay.svelte'
  import Section from './Section.svelte'
  import Sharing from './Sharing.svelte'
  import SolveStatus from './SolveStatus.svelte'
  import Statistics from './Statistics.svelte'
  import Summary from './Summary.svelte'

  const { id, record }: { id: string; record: GameRecord } = $props()

  const request = requestReview(() => id)
  const review = $derived(request.value)
  /** What lies under the summary waits for the first answer, or the summary would push it away. */
  let hasAnswered = $state(false)
  $effect.pre(() => {
    if (review || request.failed || request.progress !== null) hasAnswered = true
  })
  const check = requestCheck(
    () => id,
    () => record,
  )
  const { rules, winner } = $derived(record)
  const shown = namesIn(
    () => id,
    () => record,
  )
  const names = $derived(shown.value)
  const moves = $derived(replay(record).moves)
  const champion = $derived(winner === null ? undefined : names[winner])
  const away = $derived(awayPlayers(record.moves.reduce(countTurn, [])))
  const outcome = $derived.by(() => {
    if (winner === null || !champion) return t.over.noWinner
    if (away.includes(winner)) return t.over.botFirst
    return champion.isYou ? t.you.win : t.moment.win(champion.name)
  })
  const leavers = $derived(leaversOf(record.moves))
  function headStartOf(player: number) {
    const points = record.headStarts?.[player]
    return points ? reviewWords.page.headStart(points) : undefined
  }
  const players = $derived(
    names.map((who, at) => ({
      who,
      score: record.scores[at] ?? 0,
      won: at === winner && !away.includes(at),
      mark: away.includes(at) ? sheetWords.over.away : headStartOf(at),
      left: leavers.includes(at),
    })),
  )

  let cursor = $derived(Math.min(1, moves.length))
  let replayer = $state<ReturnType<typeof Replay>>()
</script>

<Page title={record.date ? dailyWords.title : outcome} returns wide>
  <DateAndRules {record} />
  <div class="columns">
    <div class="stack">
      <FinalScores label={reviewWords.page.scores} {players} />
      <DiceCheck {id} {check} />
      <Highlights {record} {review} {names} />
    </div>
    <Section title={reviewWords.summary.title} estimate={review?.exact === false}>
      {#if review}
        <Summary {record} {review} {names} />
      {:else}
        <SolveStatus {request} />
      {/if}
    </Section>
  </div>
  {#if hasAnswered}
    <Statistics
      {id}
      {record}
      {review}
      {names}
      audit={check.value?.awaitsSecret ? null : check.value}
      bind:cursor
    />
    <div class="columns">
      {#if review}
        <Mistakes
          {review}
          {rules}
          preset={record.preset}
          {moves}
          {names}
          onshow={(at) => replayer?.show(at)}
        />
      {/if}
      <Replay
        {review}
        {rules}
        preset={record.preset}
        {moves}
        {names}
        bind:cursor
        bind:this={replayer}
      />
    </div>
    <Sharing {id} />
  {/if}
</Page>
