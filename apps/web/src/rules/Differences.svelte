<!-- @component Each field in which house rules differ from their preset. -->
<script lang="ts">
  import type { PresetName, RuleSet } from '@tenk/rules'
  import { t } from '../i18n/index.ts'
  import { sheetWords } from '../i18n/sheets.ts'
  import { presetValueOf, valueOf } from './guide.ts'
  import { changesInEffect } from './wording.ts'

  const { rules, preset }: { rules: RuleSet; preset: PresetName } = $props()

  const changes = $derived(changesInEffect(rules, preset))
</script>

{#if changes.length > 0}
  <ul aria-label={t.rules.house}>
    {#each changes as field (field)}
      <li>
        {sheetWords.rules.fields[field]}: <strong>{valueOf(rules, field)}</strong>
        <span class="note">({presetValueOf(preset, field)})</span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    padding-left: 0.625rem;
    border-left: 2px solid var(--accent);
    font-size: 0.875rem;
  }

  li + li {
    margin-top: 0.25rem;
  }
</style>
