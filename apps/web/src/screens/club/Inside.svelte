<!-- @component What a club shows its members: what is on now, the standings, and the latest games. -->
<script lang="ts">
  import { api } from '../../device/api.ts'
  import Claims from '../../clubs/Claims.svelte'
  import { clubWords } from '../../clubs/words/index.ts'
  import { t } from '../../i18n/index.ts'
  import Header from '../../ui/Header.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import SendButton from '../../ui/SendButton.svelte'
  import GameRow from './GameRow.svelte'
  import { OpenClub, type ClubWithNight } from './open-club.svelte.ts'
  import Sheets from './Sheets.svelte'
  import Standings from './Standings.svelte'
  import Tables from './Tables.svelte'

  interface Props {
    view: ClubWithNight
    refresh: () => void
    /** The latest look at the club failed. */
    stale: boolean
  }
  const { view, refresh, stale }: Props = $props()

  const club = new OpenClub(
    () => view,
    () => refresh(),
  )
  const first = $derived(view.members.find(({ you }) => you))
  /** A night that was cancelled leaves no latest one, but there may be earlier ones. */
  const past = new Request(
    (signal) => api('GET /api/clubs/:code/nights', { code: club.code, signal }),
    {
      when: () => !view.organiser && !view.night,
    },
  )
  const hadNights = $derived(past.value && (past.value.nights.length > 0 || past.value.next))
  const takeOver = () =>
    club.action.run(() => api('POST /api/clubs/:code/take-over', { code: club.code }), club.refresh)
  const start = () =>
    view.ruleSets.length > 1 ? (club.sheet = 'start') : club.startTable(view.ruleSets[0])
</script>

<Header>
  <button class="button small" onclick={() => (club.sheet = 'invite')}>
    {clubWords.page.invite}
  </button>
  <button class="button small" onclick={() => (club.sheet = 'menu')}>{clubWords.page.menu}</button>
</Header>
<h1 translate="no"><bdi>{view.name}</bdi></h1>
{#if stale}<p class="note fault" role="status">{clubWords.page.stale}</p>{/if}

<Claims code={view.code} />
<Tables {club} />
{#if view.mayTakeOver}
  <div class="panel stack">
    <p>{clubWords.page.noOrganiser}</p>
    <SendButton onclick={takeOver}>
      {clubWords.page.takeOver}
    </SendButton>
  </div>
{/if}
{#if !first}
  <div class="panel stack">
    <p>{clubWords.join.notPlaying}</p>
    <button class="button" onclick={() => (club.sheet = 'addMember')}>
      {clubWords.join.action}
    </button>
  </div>
{/if}
{#if view.members.length < 2}
  <div class="panel stack">
    <p>{clubWords.page.alone}</p>
    <button class="button" onclick={() => (club.sheet = 'invite')}>{clubWords.invite.show}</button>
  </div>
{/if}
{#if view.members.length > 0}<Standings {club} />{/if}

{#if view.games.length > 0}
  <section class="panel" aria-labelledby="games">
    <h2 id="games" class="label">{clubWords.games.title}</h2>
    <ul aria-labelledby="games">
      {#each view.games as game (game.id)}<li><GameRow {club} {game} /></li>{/each}
    </ul>
    <div class="links">
      <button class="link" onclick={() => (club.sheet = 'games')}>{clubWords.games.all}</button>
      {#if first}
        <button class="link" onclick={() => (club.shown = first.id)}>
          {clubWords.rivals.title}
        </button>
      {/if}
      <button class="link" onclick={() => (club.sheet = 'records')}>
        {clubWords.records.title}
      </button>
    </div>
  </section>
{/if}

<div class="next split">
  {#if view.organiser || view.night || hadNights}
    <a class="button big night" href="night/{view.code}">{clubWords.page.night}</a>
  {/if}
  <SendButton class="button primary big" onclick={start}>{t.home.start}</SendButton>
</div>

<Sheets {club} />

<style>
  h1 {
    font-size: min(1.625rem, 9vw);
    text-align: center;
  }

  .fault {
    text-align: center;
  }

  section {
    padding-bottom: 0.375rem;
  }

  .links {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    column-gap: 0.625rem;
  }

  .next {
    margin-top: auto;
    padding-block: 0.375rem max(var(--gap), env(safe-area-inset-bottom));
    background: var(--ground);
  }

  .next > :global(.button.big) {
    min-height: 3.25rem;
    font-size: 1.0625rem;
  }

  .night {
    --edge: var(--panel);
  }

  /* With large text the buttons would cover most of the page. */
  @media (min-height: 28em) {
    .next {
      position: sticky;
      bottom: 0;
    }

    :global(html):has(.next) {
      scroll-padding-bottom: 5rem;
    }
  }
</style>
