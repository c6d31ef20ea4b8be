<!-- @component The rules of one preset, and the ways into a game with them. -->
<script lang="ts">
  import { resolveRules, type PresetName } from '@tenk/rules'
  import Map from '../app/Map.svelte'
  import { t } from '../i18n/index.ts'
  import HowToPlay from '../rules/HowToPlay.svelte'
  import { hashOfRules } from '../rules/link.ts'
  import { summaryOf } from '../rules/wording.ts'
  import Page from '../ui/Page.svelte'
  import Footer from './Footer.svelte'
  import { pathOfRules, toGame, toPage } from './paths.ts'
  import Presets from './Presets.svelte'
  import { plainWords as words } from './words/index.ts'

  const { preset }: { preset: PresetName } = $props()

  const choice = $derived(resolveRules(preset))
</script>

<Page
  title={words.rules.heading(t.rules.presets[preset])}
  note={summaryOf(choice.rules)}
  back={toPage('rules')}
  wide
>
  <div class="columns">
    <div class="split">
      <a class="button primary" href={toGame(`computer/${preset.toLowerCase()}`)}>
        {t.home.computer}
      </a>
      <a class="button ivory" href={toGame('./') + hashOfRules(choice)}>{t.home.friends}</a>
    </div>
  </div>
  <HowToPlay rules={choice.rules} />
  <h2 class="label">{words.rules.others}</h2>
  <Presets except={preset} />
  <Footer path={pathOfRules(preset)} />
</Page>
<Map route={{ page: 'section', section: 'learn', path: [] }} query={toGame('')} />

<style>
  /* The buttons are as wide as the card below them. */
  .columns {
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
  }

  .button {
    min-height: 3.25rem;
  }

  h2 {
    margin: 0.75rem 0.25rem 0;
  }

  @media print {
    .columns {
      display: none;
    }
  }
</style>
