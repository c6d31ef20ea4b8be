<script lang="ts">
  import { hasToken, knownTables } from '../../device/memory.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { load, save } from '../../device/storage.ts'
  import { t } from '../../i18n/index.ts'
  import { me } from '../../people/profile.svelte.ts'
  import PersonSwitch from '../../people/PersonSwitch.svelte'
  import LanguageSelect from '../../ui/LanguageSelect.svelte'
  import Lazy from '../../ui/Lazy.svelte'
  import NameField from '../../ui/NameField.svelte'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import HomeSheets from './HomeSheets.svelte'
  import Hero from './Hero.svelte'
  import { NewTable } from '../../session/new-table.svelte.ts'

  const newTable = new NewTable()
  const starting = $derived(newTable.waiting && newTable.company)
  let enteringCode = $state(false)

  /** Known before the server answers, so that the page does not change its shape under a thumb. */
  let played = $state(knownTables().length > 0 || !!load('played', (kept) => kept === true))
  /** An iPhone's installed app does not share Safari's storage. */
  const installed = matchMedia('(display-mode: standalone)').matches
  const loadOverview = () => import('./overview/Overview.svelte')

  function onplayed() {
    played = true
    save('played', true)
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    void newTable.start(event.submitter?.getAttribute('value') ? 'computer' : 'friends')
  }
</script>

<svelte:head><title>{t.app.name} · {t.home.tagline}</title></svelte:head>

<main class={['narrow-page stack', { played }]}>
  {#if !played}
    <Hero faces={[1, 5, 1, 3, 1]} title={t.app.name} line={t.home.tagline} huge>
      <p class="note">{t.home.about}</p>
    </Hero>
  {/if}
  {#key `${settings.player.value} ${me.only}`}
    {#if played || hasToken()}
      <Lazy load={loadOverview} props={{ shown: played, onplayed }} quiet={!played} />
    {/if}
  {/key}
  <form class="stack" {onsubmit}>
    <PersonSwitch />
    <div class={played ? 'name' : 'panel'}>
      <NameField label={t.home.yourName} bind:value={newTable.who.name} />
    </div>
    {#if !newTable.needsPassword && newTable.failed}<RequestStatus request={newTable} />{/if}
    <button class="button primary big" aria-busy={starting === 'friends'}>{t.home.start}</button>
    <div class="split">
      <button class="button" value="computer" aria-busy={starting === 'computer'}>
        {t.home.computer}
      </button>
      <button class="button" type="button" onclick={() => (enteringCode = true)}>
        {t.home.enterCode}
      </button>
    </div>
  </form>
  <div class="computer">
    <Lazy load={() => import('./ComputerGame.svelte')} props={{ newTable }} quiet />
  </div>
  <div class="row foot">
    <a class="link" href="learn">{t.home.learn}</a>
    {#if played}
      <a class="link" href="puzzles">{t.home.puzzles}</a>
      <a class="link" href="pad">{t.home.pad}</a>
      <a class="link" href="games">{t.home.games}</a>
    {:else if installed}
      <a class="link" href="me/link">{t.home.playedBefore}</a>
    {/if}
    <a class="link" href="fair">{t.home.fair}</a>
    <a class="link" href="more">{t.home.more}</a>
    <LanguageSelect />
  </div>
</main>

<HomeSheets {newTable} bind:enteringCode />

<style>
  form {
    margin-top: auto;
  }

  .name :global(.field) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: var(--gap);
    padding-left: 0.25rem;
  }

  .name :global(.input) {
    flex: 1 1 8rem;
    min-height: 2.25rem;
  }

  /* However long the list is, the buttons stay under the thumb. */
  @media (min-height: 36em) {
    .played form {
      position: sticky;
      bottom: 0;
      margin-bottom: calc(-1 * var(--gap));
      padding-block: var(--gap);
      background: var(--ground);
    }

    :global(:root:has(.played)) {
      scroll-padding-bottom: 12rem;
    }
  }

  /* Its room is kept, so that nothing moves when it comes. */
  .computer {
    min-height: 1.75rem;
    margin-top: -0.375rem;
  }

  .foot {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 0;
    margin-top: calc(-1 * var(--gap));
    padding-inline: 0.25rem;
  }

  .foot :global(select) {
    max-width: 100%;
    min-height: 2.25rem;
    margin-left: auto;
    border-color: transparent;
    color: var(--muted);
    font-size: 1rem;
  }
</style>
