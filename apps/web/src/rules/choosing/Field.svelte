<!-- @component One field of a rule set, with the control that its description calls for. -->
<script lang="ts">
  import {
    POINT_STEP,
    RULE_INFO,
    ruleValue,
    type RuleField,
    type RuleSet,
    type RuleValue,
  } from '@tenk/rules'
  import { sheetWords } from '../../i18n/sheets.ts'
  import Choice from '../../ui/Choice.svelte'
  import Faces from '../../ui/Faces.svelte'
  import Switch from '../../ui/Switch.svelte'
  import { nameOfValue, workedExamples } from '../guide.ts'
  import { messageAbout } from '../wording.ts'
  import Stepper from './Stepper.svelte'

  interface Props {
    field: RuleField
    rules: RuleSet
    onchange: (value: RuleValue) => void
  }
  const { field, rules, onchange }: Props = $props()

  const info = $derived(RULE_INFO[field])
  const value = $derived(ruleValue(rules, field))
  const label = $derived(sheetWords.rules.fields[field])
  const hint = $derived(messageAbout(sheetWords.rules.hints, rules, field))
  // The options are this field's own, which their type does not say.
  const nameOf = (option: number | string) => nameOfValue(field, option as RuleValue)
  const choose = (option: number | string) => onchange(option as RuleValue)
</script>

{#snippet about()}
  <div class="about">
    <strong>{label}</strong>
    {#if hint}<span class="note">{hint}</span>{/if}
    {#if info.example}<Faces faces={info.example} />{/if}
  </div>
{/snippet}

{#if info.kind === 'flag'}
  <Switch {label} {hint} checked={value === true} {onchange} />
  {#if info.example}<Faces faces={info.example} />{/if}
{:else if info.kind === 'points'}
  {const penalty = $derived(info.group === 'penalties')}
  {const range = $derived({ min: info.range[0], max: info.range[1], step: POINT_STEP, penalty })}
  <Stepper {label} {range} value={Number(value)} {onchange}>{@render about()}</Stepper>
{:else if typeof value === 'number'}
  <div class="row line">
    {@render about()}
    <div class="either">
      <Choice {label} options={info.options} chosen={value} {nameOf} onchange={choose} />
    </div>
  </div>
{:else}
  <fieldset>
    <legend>{@render about()}</legend>
    {#each info.options as option (option)}
      <label class="row">
        <input
          type="radio"
          name={field}
          checked={value === option}
          onchange={() => choose(option)}
        />
        {nameOf(option)}
      </label>
    {/each}
  </fieldset>
{/if}
{#each workedExamples(rules, field) as row (row.name)}
  <p class="row example"><Faces faces={row.faces} /><span class="number">{row.worth}</span></p>
{/each}

<style>
  .line {
    flex-wrap: wrap;
    justify-content: flex-end;
  }

  .about {
    display: grid;
    flex: 1 1 7rem;
    gap: 0.1875rem;
    font-size: 0.9375rem;
  }

  strong {
    font-size: 1rem;
    font-weight: 600;
    line-height: 1.2;
  }

  .either {
    width: 9.25rem;
  }

  label {
    min-height: 2.25rem;
    font-size: 0.9375rem;
    line-height: 1.2;
  }

  input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
    accent-color: var(--accent);
  }

  .example {
    flex-wrap: wrap;
    justify-content: space-between;
    margin-top: 0.375rem;
    font-size: 0.9375rem;
  }
</style>
