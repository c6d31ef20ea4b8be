<script lang="ts">
  import { knownTables } from '../../device/memory.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { t } from '../../i18n/index.ts'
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

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    void newTable.start(event.submitter?.getAttribute('value') ? 'computer' : 'friends')
  }
</script>

<svelte:head><title>{t.app.name} · {t.home.tagline}</title></svelte:head>

<main class="narrow-page stack">
  <Hero faces={[1, 5, 1, 3, 1]} title={t.app.name} line={t.home.tagline} huge />
  <div class="stack">
    <form class="stack" {onsubmit}>
      <div class="panel">
        <NameField label={t.home.yourName} bind:value={settings.name.value} />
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
    {#if knownTables().length > 0}<Lazy
        load={() => import('./OpenTables.svelte')}
        props={{}}
      />{/if}
    <div class="row foot">
      <a class="link" href="fair">{t.home.fair}</a>
      <LanguageSelect />
    </div>
  </div>
</main>

<HomeSheets {newTable} bind:enteringCode />

<style>
  /* Its room is kept, so that nothing moves when it comes. */
  .computer {
    min-height: 1.75rem;
    margin-top: -0.375rem;
  }

  .foot {
    flex-wrap: wrap;
    justify-content: space-between;
    padding-left: 0.25rem;
  }

  .foot :global(select) {
    max-width: 100%;
    min-height: 2.25rem;
    border-color: transparent;
    color: var(--muted);
    font-size: 1rem;
  }
</style>
