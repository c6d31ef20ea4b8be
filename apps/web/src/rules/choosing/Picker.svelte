<!-- @component The rule sets to choose from, house rules first, and the way to edit them. -->
<script lang="ts">
  import { PRESET_NAMES, PRESET_TURNS, PRESETS } from '@tenk/rules'
  import type { Snippet } from 'svelte'
  import { t } from '../../i18n/index.ts'
  import { s } from '../../i18n/sheets.ts'
  import Sheet from '../../ui/Sheet.svelte'
  import {
    forgetHouseRules,
    HOUSE_RULES_KEPT,
    houseRulesWith,
    keepHouseRules,
    useForNextTable,
  } from '../house-rules.ts'
  import RulesLink from '../RulesLink.svelte'
  import { sameRules, type TableRules } from '../table-rules.ts'
  import { differencesOf } from '../values.ts'
  import { changesInEffect } from '../wording.ts'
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
    /** Goes above the list. */
    children?: Snippet
    /** The next step, which stays in view. */
    next?: Snippet
  }
  const { title, current, use, onclose, forTable = true, children, next }: Props = $props()

  /** `kept` is absent for new rules. */
  let editor = $state.raw<{ start: TableRules; kept?: TableRules } | null>(null)
  let houses = $derived(houseRulesWith(current))
  const chosen = $derived(houses.find((each) => sameRules(each, current)) ?? current)

  /** House rules that give way stay among the choices, but for those that `choice` is an edit of. */
  async function choose(choice: TableRules, edited?: TableRules) {
    const before = current
    if (!(await use(choice))) return
    keepHouseRules(before)
    if (edited) forgetHouseRules(edited)
    if (forTable) useForNextTable(choice)
    else keepHouseRules(choice)
    houses = houseRulesWith(choice)
    editor = null
  }

  function forget(house: TableRules) {
    forgetHouseRules(house)
    houses = houseRulesWith(current)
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
    onforget={kept && !sameRules(kept, current) ? () => forget(kept) : undefined}
    onclose={() => (editor = null)}
  />
{:else}
  <Sheet {title} {onclose}>
    {@render children?.()}
    <ul class="stack" aria-label={s.rules.choose}>
      {#each houses as house, place (place)}
        <Option
          name={house.name ?? t.rules.house}
          about={differencesOf(house.rules, house.preset)}
          chosen={sameRules(house, current)}
          onchoose={() => choose(house)}
          onedit={() => (editor = { start: house, kept: house })}
        />
      {/each}
      {#each PRESET_NAMES as preset (preset)}
        {const choice = $derived({ preset, rules: PRESETS[preset] })}
        <Option
          name={t.rules.presets[preset]}
          about={s.rules.about[preset]}
          chosen={preset === current.preset && changesInEffect(current.rules, preset).length === 0}
          onchoose={() => choose(choice)}
          turns={PRESET_TURNS[preset]}
        />
      {/each}
    </ul>
    {#if houses.length >= HOUSE_RULES_KEPT}
      <p class="note">{s.rules.keptAtMost(HOUSE_RULES_KEPT)}</p>
    {/if}
    <RulesLink choice={chosen} />
    {#if next}<button class="button" onclick={makeOwn}>{s.rules.makeOwn}</button>{/if}
    {#snippet footer()}
      {#if next}{@render next()}
      {:else}<button class="button" onclick={makeOwn}>{s.rules.makeOwn}</button>{/if}
    {/snippet}
  </Sheet>
{/if}

<style>
  ul {
    gap: 0.375rem;
  }
</style>
