<!-- @component Every field of a rule set that has an effect, marked where it differs from the preset. -->
<script lang="ts">
  import {
    changedFields,
    isOptionalField,
    RULE_INFO,
    ruleValue,
    type PresetName,
    type RuleSet,
  } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { sheetWords } from '../../i18n/sheets.ts'
  import { fieldGroups, presetValueOf } from '../guide.ts'
  import Field from './Field.svelte'

  let { preset, rules = $bindable() }: { preset: PresetName; rules: RuleSet } = $props()

  const changed = $derived(changedFields(rules, preset))
  /** The rare rules are folded away, unless one of them is in use. */
  let unfolded = $state(
    untrack(() =>
      fieldGroups(rules, isOptionalField).some(({ fields }) =>
        fields.some((field) => ruleValue(rules, field) !== RULE_INFO[field].default),
      ),
    ),
  )
</script>

{#snippet groups(rare: boolean)}
  {#each fieldGroups(rules, (field) => isOptionalField(field) === rare) as { group, fields } (group)}
    <section class="panel">
      <h3 class="label">{sheetWords.rules.groups[group]}</h3>
      {#each fields as field (field)}
        <div class={['entry', { changed: changed.includes(field) }]}>
          <Field {field} {rules} onchange={(value) => (rules = { ...rules, [field]: value })} />
          {#if changed.includes(field)}<p class="note">{presetValueOf(preset, field)}</p>{/if}
        </div>
      {/each}
    </section>
  {/each}
{/snippet}

{@render groups(false)}
<details bind:open={unfolded}>
  <summary class="panel">{sheetWords.rules.rare}</summary>
  <div class="stack">{@render groups(true)}</div>
</details>

<style>
  summary {
    font-weight: 650;
    cursor: pointer;
  }

  details > div {
    margin-top: var(--gap);
  }

  section {
    padding: 0.875rem 0 0.25rem;
  }

  h3,
  .entry {
    padding-inline: min(0.875rem, 4vw);
  }

  .entry {
    padding-block: 0.625rem;
    overflow-wrap: anywhere;
  }

  .entry + .entry {
    border-top: 1px solid var(--ground);
  }

  .changed {
    box-shadow: inset 3px 0 var(--accent);
  }

  p {
    color: var(--accent);
  }
</style>
