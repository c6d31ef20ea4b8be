<!-- @component A link to the rules of each preset. -->
<script lang="ts">
  import { PRESET_NAMES, type PresetName } from '@tenk/rules'
  import { t } from '../i18n/index.ts'
  import { sheetWords } from '../i18n/sheets.ts'
  import Row from '../ui/Row.svelte'
  import { pathOfRules, toPage } from './paths.ts'
  import { plainWords as words } from './words/index.ts'

  const { except }: { except?: PresetName } = $props()
</script>

<div class="columns">
  {#each PRESET_NAMES.filter((each) => each !== except) as preset (preset)}
    <Row
      href={toPage(pathOfRules(preset))}
      title={words.rules.heading(t.rules.presets[preset])}
      note={sheetWords.rules.about[preset]}
    />
  {/each}
</div>
