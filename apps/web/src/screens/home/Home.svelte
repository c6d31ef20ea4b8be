<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot'
  import Calendar from '@lucide/svelte/icons/calendar'
  import NotebookPen from '@lucide/svelte/icons/notebook-pen'
  import Smartphone from '@lucide/svelte/icons/smartphone'
  import { hasLocalGame } from '../../device/local-game.ts'
  import { hasToken, knownTables } from '../../device/memory.ts'
  import { plainPath } from '../../device/route.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { canRemember, load, save } from '../../device/storage.ts'
  import { locale, t } from '../../i18n/index.ts'
  import PersonSwitch from '../../people/PersonSwitch.svelte'
  import { me } from '../../people/profile.svelte.ts'
  import { NewTable } from '../../session/new-table.svelte.ts'
  import AboutLink from '../../ui/AboutLink.svelte'
  import { whenDrawn } from '../../ui/drawn.ts'
  import Lazy from '../../ui/Lazy.svelte'
  import Row from '../../ui/Row.svelte'
  import Hero from './Hero.svelte'
  import HomeHeader from './HomeHeader.svelte'
  import HomeSheets from './HomeSheets.svelte'
  import Online from './Online.svelte'

  const FACES = [1, 5, 1, 3, 1]

  const newTable = new NewTable()
  let enteringCode = $state(false)
  /** How today's game stands, once it has been begun. */
  let today = $state<string>()

  /** Known before the server answers, so that the page does not change its shape under a thumb. */
  let played = $state(
    knownTables().length > 0 || hasLocalGame() || !!load('played', (kept) => kept === true),
  )
  /** An iPhone's installed app does not share Safari's storage. */
  const installed = matchMedia('(display-mode: standalone)').matches
  const loadOverview = () => whenDrawn().then(() => import('./overview/Overview.svelte'))
  const ontoday = (note?: string) => (today = note)

  function onplayed() {
    played = true
    save('played', true)
  }
</script>

<svelte:head><title>{t.home.title}</title></svelte:head>

<main class={{ played }}>
  <HomeHeader titled={played} />
  <div class="own stack">
    {#if !played}<Hero faces={FACES} title={t.app.name} line={t.home.tagline} huge />{/if}
    {#if hasLocalGame()}
      <Row href="local" icon={Smartphone} title={t.home.localGame} note={t.home.localGameWhy} />
    {/if}
    {#key `${settings.player.value} ${me.only}`}
      {#if played || hasToken()}
        <Lazy load={loadOverview} props={{ shown: played, onplayed, ontoday }} quiet={!played} />
      {/if}
    {/key}
    {#if played}<div class="spare"><Hero faces={FACES} /></div>{/if}
  </div>
  <div class="ways stack">
    {#if !canRemember()}<p class="fault note">{t.app.noStorage}</p>{/if}
    <PersonSwitch />
    <HomeSheets {newTable} bind:enteringCode />
    <button
      class="button primary big"
      aria-busy={newTable.waiting}
      onclick={() => newTable.withFriends()}
    >
      {t.home.friends}
      <small>{t.home.friendsWhy}</small>
    </button>
    <Row href="computer" icon={Bot} title={t.home.computer} note={t.home.computerWhy} />
    <Online />
    <Row href="daily" icon={Calendar} title={t.home.today} note={today ?? t.home.todayWhy} />
    <Row href="pad" icon={NotebookPen} title={t.home.pad} note={t.home.padWhy} />
    <p class="row note foot">
      <button class="link" aria-haspopup="dialog" onclick={() => (enteringCode = true)}>
        {t.home.haveCode}
      </button>
      {#if installed && !played}<a class="link" href="me/link">{t.home.playedBefore}</a>{/if}
      <a class="link" href={plainPath(locale.language, 'rules')} target="_self">{t.rules.title}</a>
      <AboutLink asks={false} />
    </p>
  </div>
</main>

<style>
  main {
    position: relative;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    max-width: 36rem;
    min-height: calc(100vh - var(--map-below));
    min-height: calc(100dvh - var(--map-below));
    margin: auto;
    padding: var(--rim);
    padding-bottom: 0.125rem;
  }

  .own,
  .ways {
    gap: 0.4375rem;
  }

  /* The dice take what room the tables leave, and go where there is none. */
  .spare {
    display: flex;
    flex: 1;
    container-type: size;
  }

  @container (max-height: 6rem) {
    .spare :global(.hero) {
      display: none;
    }
  }

  .primary {
    margin-bottom: 0.1875rem;
  }

  .foot {
    flex-wrap: wrap;
    justify-content: space-evenly;
    row-gap: 0;
    margin-top: -0.25rem;
  }

  @media (min-width: 50em) {
    main {
      grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1fr);
      gap: 0.75rem 2.5rem;
      max-width: 68rem;
      min-height: min(100vh, 52rem);
      padding: 1.375rem 1.75rem;
    }

    main:not(.played) .ways {
      align-self: center;
      padding-bottom: 2rem;
    }

    .ways {
      gap: 0.75rem;
    }

    .ways > :global(.line),
    .primary {
      min-height: 4.5rem;
    }

    .spare {
      max-height: 24rem;
    }
  }
</style>
