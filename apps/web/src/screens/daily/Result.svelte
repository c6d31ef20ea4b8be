<script lang="ts">
  import { request } from '@tenk/client'
  import type { Daily } from '@tenk/protocol'
  import { DAILY_RULES } from '@tenk/rules'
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
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import ShareButton from '../../ui/ShareButton.svelte'
  import { isolate } from '../../ui/shown-name.ts'
  import Thumb from '../../ui/Thumb.svelte'
  import ClubResults from './ClubResults.svelte'
  import Costliest from './Costliest.svelte'
  import { nameOfDate } from './date.ts'
  import Grades from './Grades.svelte'
  import { gradesOf, squaresOf } from './grades.ts'

  const { date, game }: { date: string; game: NonNullable<Daily['game']> } = $props()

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

<div class="head">
  <h1>{finished ? dailyWords.turns(turns) : dailyWords.unfinished}</h1>
  {#if player}<p>{historyWords.games.playedBy(isolate(player.name))}</p>{/if}
  {#if !finished}<p class="note">{dailyWords.reached(score, DAILY_RULES.target)}</p>{/if}
  {#if perfect.value}
    <p class="note">{dailyWords.perfect(perfect.value.turns)}</p>
    {#if finished && turns < perfect.value.turns}<p class="note">{dailyWords.beatPerfect}</p>{/if}
  {:else if !(perfect.failed && perfect.failed === review.failed)}
    <RequestStatus request={perfect} waiting={dailyWords.workingOut} />
  {/if}
</div>

{#if record.failed === 'game_not_found'}
  <p class="note centred">{dailyWords.noRecord}</p>
{:else if !review.value}
  <RequestStatus request={review} waiting={dailyWords.reviewing} />
{:else if counts && accuracy !== null}
  <section class="panel stack">
    {#if grades.length > 0}<Grades {grades} />{/if}
    <p class="centred">
      <strong>{dailyWords.accuracy(accuracy)}</strong>
      <span class="note">{dailyWords.bestOf(counts.best, counts.choices)}</span>
    </p>
  </section>
{/if}

<ClubResults {date} {accuracy} />

{#if record.value}
  {#if costliest}<Costliest record={record.value} mistake={costliest} />{/if}
  <a class="link centred" href="g/{id}">{dailyWords.review}</a>
  <DiceCheck {id} {check} />
{:else if record.failed && record.failed !== 'game_not_found' && review.value}
  <RequestStatus request={record} />
{/if}

<Thumb>
  <ShareButton
    url="{server.value?.shareUrl ?? root}daily"
    text={line}
    line={{ label: dailyWords.share, copied: dailyWords.copied, class: 'big primary' }}
  />
</Thumb>

<style>
  .head,
  .centred {
    text-align: center;
    text-wrap: balance;
  }

  h1 {
    margin: 0.5rem 0 0.25rem;
    color: var(--accent);
    font-size: min(2.5rem, 12vw);
  }

  section {
    gap: 0.5rem;
  }

  section .note {
    display: block;
  }
</style>
