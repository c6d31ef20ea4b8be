<script lang="ts">
  import Calendar from '@lucide/svelte/icons/calendar'
  import ChartLine from '@lucide/svelte/icons/chart-line'
  import { request } from '@tenk/client'
  import type { Daily } from '@tenk/protocol'
  import { DAILY_RULES } from '@tenk/rules'
  import type { ComponentProps } from 'svelte'
  import { api } from '../../device/api.ts'
  import { root } from '../../device/router.svelte.ts'
  import { dailyWords } from '../../i18n/daily.ts'
  import { historyWords } from '../../i18n/history.ts'
  import { t } from '../../i18n/index.ts'
  import { me } from '../../people/profile.svelte.ts'
  import { shownAccuracy } from '../../results/accuracy.ts'
  import { requestCheck } from '../../results/check-dice.ts'
  import DiceCheck from '../../results/DiceCheck.svelte'
  import { requestRecord, requestReview } from '../../results/requests.ts'
  import Page from '../../ui/Page.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Row from '../../ui/Row.svelte'
  import ShareButton from '../../ui/ShareButton.svelte'
  import { isolate } from '../../ui/shown-name.ts'
  import AgainstPerfect from './AgainstPerfect.svelte'
  import ClubResults from './ClubResults.svelte'
  import Costliest from './Costliest.svelte'
  import { nameOfDate } from './date.ts'
  import Everyone from './Everyone.svelte'
  import Grades from './Grades.svelte'
  import { gradesOf, squaresOf } from './grades.ts'
  import Week from './Week.svelte'

  interface Props {
    heading: ComponentProps<typeof Page>
    date: string
    game: NonNullable<Daily['game']>
    isToday: boolean
  }
  const { heading, date, game, isToday }: Props = $props()

  const { gameId: id, finished, turns, score } = $derived(game)
  const player = $derived(me.isShared ? me.withId(game.person) : undefined)
  const record = requestRecord(() => id)
  const review = requestReview(() => id)
  const check = requestCheck(
    () => id,
    () => record.value,
  )
  const perfect = new Request((signal) => api('GET /api/daily/:date/perfect', { date, signal }))
  const server = new Request((signal) => request(root, 'GET /api/server', { signal }))

  const counts = $derived(review.value?.players[0]?.accuracy)
  const accuracy = $derived(counts?.choices ? shownAccuracy(counts.best / counts.choices) : null)
  const grades = $derived(review.value && finished ? gradesOf(turns, review.value.mistakes) : [])
  const costliest = $derived(review.value?.mistakes[0])
  const line = $derived(
    [
      `${t.app.name} · ${nameOfDate(date, 'short')}`,
      finished ? dailyWords.turns(turns) : dailyWords.unfinished,
      accuracy !== null && dailyWords.accuracy(accuracy),
      squaresOf(grades),
    ]
      .filter(Boolean)
      .join(' · '),
  )
</script>

<Page {...heading} wide>
  {#if !isToday}<Row href="daily" icon={Calendar} title={dailyWords.today} current />{/if}
  <div class="columns">
    <div class="stack">
      <div class="head stack">
        <h2>{finished ? dailyWords.turns(turns) : dailyWords.unfinished}</h2>
        {#if player?.name}<p>{historyWords.games.playedBy(isolate(player.name))}</p>{/if}
        {#if !finished}<p class="note">{dailyWords.reached(score, DAILY_RULES.target)}</p>{/if}
        {#if perfect.value}
          <AgainstPerfect {id} own={finished ? turns : null} perfect={perfect.value.turns} />
        {:else if !(perfect.failed && perfect.failed === review.failed)}
          <RequestStatus request={perfect} waiting={dailyWords.workingOut} />
        {/if}
        {#if record.failed === 'game_not_found'}
          <p class="note">{dailyWords.noRecord}</p>
        {:else if !review.value}
          <RequestStatus request={review} waiting={dailyWords.reviewing} />
        {:else if grades.length > 0}
          <Grades {grades} />
        {/if}
      </div>
      <Everyone {date} own={finished ? turns : null} />
    </div>
    <div class="stack">
      <Week {date} person={game.person} />
      <ClubResults {date} {accuracy} />
      {#if record.value}
        {#if costliest}<Costliest record={record.value} mistake={costliest} />{/if}
        <Row
          href="g/{id}"
          icon={ChartLine}
          title={dailyWords.review}
          note={accuracy === null ? undefined : dailyWords.accuracy(accuracy)}
        />
        <DiceCheck {id} {check} />
      {:else if record.failed && record.failed !== 'game_not_found' && review.value}
        <RequestStatus request={record} />
      {/if}
    </div>
  </div>
  {#snippet thumb()}
    <ShareButton
      url="{server.value?.shareUrl ?? root}daily"
      text={line}
      line={{ label: dailyWords.share, copied: dailyWords.copied, class: 'big primary' }}
    />
  {/snippet}
</Page>

<style>
  .head {
    gap: 0.375rem;
    text-align: center;
    text-wrap: balance;
  }

  h2 {
    color: var(--accent);
    font-size: min(2.75rem, 13vw);
    font-weight: 800;
    letter-spacing: -0.03em;
  }
</style>
