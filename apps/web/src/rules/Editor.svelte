<!-- @component Every field of a rule set that has an effect, marked where it differs from the preset. -->
<script lang="ts">
  import { changedFields, type PresetName, type RuleSet } from '@tenk/rules'
  import { s } from '../i18n/sheets.ts'
  import Field from './Field.svelte'
  import { fieldGroups } from './guide.ts'
  import { presetValueOf } from './values.ts'

  let { preset, rules = $bindable() }: { preset: PresetName; rules: RuleSet } = $props()

  const changed = $derived(changedFields(rules, preset))
</script>

{#each fieldGroups(rules) as { group, fields } (group)}
  <section class="panel">
    <h3 class="label">{s.rules.groups[group]}</h3>
    {#each fields as field (field)}
      <div class={['entry', { changed: changed.includes(field) }]}>
        <Field {field} {rules} onchange={(value) => (rules = { ...rules, [field]: value })} />
        {#if changed.includes(field)}<p class="note">{presetValueOf(preset, field)}</p>{/if}
      </div>
    {/each}
  </section>
{/each}

<style>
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
    box-shadow: inset 3px 0 var(--brass);
  }

  p {
    color: var(--brass-light);
  }
</style>
