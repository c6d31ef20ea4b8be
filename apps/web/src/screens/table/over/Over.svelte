<!-- @component Game over. The winner and the scores come from the table; the rest is fetched. -->
<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line'
  import type { GameView } from '@tenk/protocol'
  import { MediaQuery } from 'svelte/reactivity'
  import TableClub from '../../../clubs/TableClub.svelte'
  import { locale } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import PairNext from '../../../pairing/PairNext.svelte'
  import Standings from '../../../panels/Standings.svelte'
  import Winner from '../../../panels/Winner.svelte'
  import { requestCheck } from '../../../results/check-dice.ts'
  import DiceAlarm from '../../../results/DiceAlarm.svelte'
  import DiceCheck from '../../../results/DiceCheck.svelte'
  import Highlights from '../../../results/Highlights.svelte'
  import { requestRecord, requestReview } from '../../../results/requests.ts'
  import { gistOf } from '../../../results/sentences.ts'
  import { reviewWords } from '../../../results/words/index.ts'
  import NextRival from '../../../rivals/NextRival.svelte'
  import { keptTitleOf } from '../../../rules/house-rules.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import RequestStatus from '../../../ui/RequestStatus.svelte'
  import Row from '../../../ui/Row.svelte'
  import Reactions from '../chat/Reactions.svelte'
  import ToNight from '../night/ToNight.svelte'
  import Notices from '../notices/Notices.svelte'
  import ScoreTable from '../score-sheet/ScoreTable.svelte'
  import StartButton from '../seating/StartButton.svelte'
  import Meanwhile from '../slow/Meanwhile.svelte'
  import NextGameLink from '../slow/NextGameLink.svelte'
  import Links from './Links.svelte'
  import Usual from './Usual.svelte'

  const { session, game }: { session: Session; game: GameView } = $props()

  /** More rows than this are set closer, so that a small phone shows them all. */
  const FEW_PLAYERS = 4
  const roomy = new MediaQuery('(min-width: 62em) and (min-height: 40em)')

  const id = $derived(game.id)
  const record = requestRecord(() => id)
  const review = requestReview(() => id)
  const check = requestCheck(
    () => id,
    () => record.value,
  )
  const names = $derived(game.seats.map((seat) => session.seat(seat)))
  const { code, club, night, pair, name } = $derived(session.room)
  const people = $derived(names.filter((player) => !player?.bot).length)
  const gist = $derived.by(() => {
    if (record.value && review.value) return gistOf(record.value, review.value, names)
    if (review.failed || record.failed) return reviewWords.page.notYet
    if (!review.progress) return reviewWords.page.working
    return reviewWords.page.progress(locale.format.percent(review.progress))
  })
</script>

<main class="column stack scrolls">
  <Notices {session} />
  <div class="parts stack">
    <div class="story stack">
      <Winner {session} {game} record={record.value} />
      <div class={{ crowd: names.length > FEW_PLAYERS }}>
        <Standings {session} {game} record={record.value} />
      </div>
      <Meanwhile {session} />
      <NextRival {session} />
      <Highlights record={record.value} review={review.value} {names} />
      {#if record.failed === 'game_not_found' || record.failed === 'room_damaged'}
        <DiceAlarm {id} faults={[reviewWords.check.unchecked]} />
      {:else if record.failed}
        <RequestStatus request={record} />
      {:else}
        <DiceCheck {id} {check} />
      {/if}
    </div>
    <div class="onward stack">
      <div class="review">
        <Row href="g/{id}" icon={ChartLine} title={reviewWords.page.open} note={gist} />
      </div>
      <div>
        <Reactions {session} />
        {#if !pair}<Links {session} />{/if}
      </div>
      <!-- These come late, if at all. They follow the buttons, so that none moves under a finger. -->
      {#if (session.own.length > 0 || session.isOwner) && !night && !pair && (club || people > 1)}
        <TableClub {code} {club} over name={name ?? ''} />
      {/if}
      {#if session.own.length > 0}
        <Usual {session} {game} record={record.value} review={review.value} />
      {/if}
      <!-- Once the record is here, the sheet needs no fetch of its own. -->
      {#if roomy.current && record.value}
        <div class="sheet stack"><ScoreTable {session} {game} /></div>
      {/if}
      <div class="next stack">
        {#if session.slow && session.own.length > 0}<NextGameLink {session} />{/if}
        {#if night}<ToNight {session} club={night.club} />{:else if pair}<PairNext
            {session}
          />{:else}<StartButton
            {session}
            label={sheetWords.over.rematch}
            hint={keptTitleOf(session.room)}
          />{/if}
      </div>
    </div>
  </div>
</main>

<style>
  /* One column, with the result first. It scrolls as a whole under the next step. */
  main {
    container-type: inline-size;
    scroll-padding-bottom: 5rem;
  }

  /* A centred column would move with each late part, so its height is the screen's to decide. */
  @media (min-width: 640px) and (min-height: 560px) {
    main {
      flex: 1;
      max-height: 50rem;
    }
  }

  .parts {
    flex: 1 0 auto;
    width: 100%;
    max-width: 30rem;
    margin: 0 auto;
  }

  .parts,
  .story,
  .onward {
    gap: 0.5rem;
  }

  .onward {
    display: contents;
  }

  .crowd {
    --row: 1.75em;
    --avatar-size: 0.75em;

    font-size: 0.875rem;
  }

  /* The gist comes late, so it has two lines whatever its length. The review has all of it. */
  .review {
    display: grid;
    flex: none;
    min-height: 4.375rem;
  }

  .review :global(.note) {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .next {
    position: sticky;
    bottom: 0;
    margin-top: auto;
    background: var(--ground);
  }

  /* What lies beneath fades at the edge, as a hint that there is more. */
  .next::before {
    content: '';
    position: absolute;
    inset: auto 0 100%;
    height: 0.5rem;
    background: linear-gradient(transparent, var(--ground));
  }

  @media (orientation: landscape) {
    @container (min-width: 32rem) {
      .parts {
        flex-direction: row;
        flex-shrink: 1;
        gap: 1rem;
        max-width: none;
        min-height: 15rem;
      }

      .story {
        position: relative;
        flex: 5 1 0;
        min-height: 0;
        overflow-y: auto;
      }

      .crowd {
        --columns: 13em;
      }

      .onward {
        display: flex;
        flex: 4 1 0;
        min-width: 0;
      }
    }
  }

  .sheet {
    min-height: 0;
    max-height: 17rem;
  }
</style>
