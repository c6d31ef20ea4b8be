<!-- @component The rule sets to choose from, house rules first, and the way to edit them. -->
<script lang="ts">
  import { PRESET_NAMES, PRESET_TURNS, PRESETS } from '@tenk/rules'
  import type { Snippet } from 'svelte'
  import { t } from '../../i18n/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import Sheet from '../../ui/Sheet.svelte'
  import { differencesOf } from '../guide.ts'
  import {
    findAmong,
    forgetHouseRules,
    forgetUnreadableHouseRules,
    houseRulesWith,
    isSame,
    keepHouseRules,
    unreadableHouseRules,
    useForNextTable,
  } from '../house-rules.ts'
  import { minutesOf } from '../minutes.ts'
  import RulesLink from '../RulesLink.svelte'
  import { USUAL_GAMES, type TableRules } from '../table-rules.ts'
  import Unreadable from '../Unreadable.svelte'
  import EditorSheet from './EditorSheet.svelte'
  import Option from './Option.svelte'

  interface Props {
    title: string
    current: TableRules
    /** Puts rules to use, and says whether that worked. */
    use: (choice: TableRules) => Promise<boolean> | boolean
    onclose: () => void
    /** The choice is also what this device's next table starts with. */
    forTable?: boolean
    /** How many the minutes are for. */
    players?: number
    /** Goes above the list. */
    children?: Snippet
    /** The next step, which stays in view. */
    next?: Snippet
  }
  const {
    title,
    current,
    use,
    onclose,
    forTable = true,
    players = 2,
    children,
    next,
  }: Props = $props()

  const LISTED = [...USUAL_GAMES, ...PRESET_NAMES.filter((it) => !USUAL_GAMES.includes(it))]

  /** `kept` is absent for new rules. */
  let editor = $state.raw<{ start: TableRules; kept?: TableRules } | null>(null)
  const houses = $derived(houseRulesWith(current))
  const chosen = $derived(findAmong(houses, current))

  /** House rules that give way stay among the choices, but for those that `choice` is an edit of. */
  async function choose(choice: TableRules, edited?: TableRules) {
    const before = current
    if (!(await use(choice))) return
    keepHouseRules(before)
    if (!keepHouseRules(choice, edited)) announcer.show(sheetWords.rules.notSaved)
    if (forTable) useForNextTable(choice)
    editor = null
  }

  function forget(house: TableRules) {
    forgetHouseRules(house)
    editor = null
  }

  function makeOwn() {
    const { preset } = current
    editor = { start: { preset, rules: PRESETS[preset] } }
  }
</script>

{#if editor}
  {const { start, kept } = $derived(editor)}
  <EditorSheet
    {start}
    onsave={(choice) => choose(choice, kept)}
    onforget={kept && !(chosen && isSame(kept, chosen)) ? () => forget(kept) : undefined}
    onclose={() => (editor = null)}
  />
{:else}
  <Sheet {title} {onclose}>
    {@render children?.()}
    <ul class="stack" aria-label={sheetWords.rules.choose}>
      {#each houses as house, place (place)}
        <Option
          name={house.name ?? t.rules.house}
          about={differencesOf(house.rules, house.preset)}
          chosen={house === chosen}
          onchoose={() => choose(house)}
          onedit={() => (editor = { start: house, kept: house })}
        />
      {/each}
      {#each LISTED as preset (preset)}
        {const choice = $derived({ preset, rules: PRESETS[preset] })}
        <Option
          name={t.rules.presets[preset]}
          about={sheetWords.rules.about[preset]}
          chosen={!chosen && preset === current.preset}
          onchoose={() => choose(choice)}
          minutes={minutesOf(PRESET_TURNS[preset], players)}
        />
      {/each}
    </ul>
    {#if unreadableHouseRules().length > 0}
      <Unreadable text={sheetWords.rules.unreadable} forget={forgetUnreadableHouseRules} />
    {/if}
    <RulesLink choice={chosen ?? current} />
    {#if next}<button class="button" onclick={makeOwn}>{sheetWords.rules.makeOwn}</button>{/if}
    {#snippet footer()}
      {#if next}{@render next()}
      {:else}<button class="button" onclick={makeOwn}>{sheetWords.rules.makeOwn}</button>{/if}
    {/snippet}
  </Sheet>
{/if}

<style>
  ul {
    gap: 0.375rem;
  }
</style>
