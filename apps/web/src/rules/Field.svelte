<!-- @component One field of a rule set, with dice to show what it means. -->
<script lang="ts">
  import { EXTRA_OF_A_KIND, POINT_RANGES, type RuleSet } from '@tenk/rules'
  import { locale, t } from '../i18n/index.ts'
  import { s } from '../i18n/sheets.ts'
  import Choice from '../ui/Choice.svelte'
  import Faces from '../ui/Faces.svelte'
  import Switch from '../ui/Switch.svelte'
  import { EXAMPLES, extraRows } from './examples.ts'
  import Stepper from './Stepper.svelte'

  interface Props {
    field: keyof RuleSet
    rules: RuleSet
    onchange: (change: Partial<RuleSet>) => void
  }
  const { field, rules, onchange }: Props = $props()

  const EITHER = { dice: [5, 6], tripleOnes: [300, 1000] }
  const DICE: Partial<Record<keyof RuleSet, number[]>> = {
    ...EXAMPLES,
    tripleOnes: [1, 1, 1],
    fiveOfAKindWins: [6, 6, 6, 6, 6],
  }
  const isPoints = (name: string): name is keyof typeof POINT_RANGES => name in POINT_RANGES

  const label = $derived(t.rules.fields[field])
  const hints: Partial<Record<keyof RuleSet, string>> = $derived(s.rules.hints)
  const faces = $derived(DICE[field])
  const set = (value: RuleSet[keyof RuleSet]) => onchange({ [field]: value })
</script>

{#snippet about()}
  <div class="about">
    <strong>{label}</strong>
    {#if hints[field]}<span class="note">{hints[field]}</span>{/if}
    {#if faces}<Faces {faces} />{/if}
  </div>
{/snippet}

{#if field === 'extraOfAKind'}
  <fieldset>
    <legend>{@render about()}</legend>
    {#each EXTRA_OF_A_KIND as way (way)}
      <label class="row">
        <input type="radio" name={field} checked={rules[field] === way} onchange={() => set(way)} />
        {t.rules.extra[way]}
      </label>
    {/each}
  </fieldset>
  {#each extraRows(rules) as row (row.name)}
    <p class="row example"><Faces faces={row.faces} /><span class="number">{row.worth}</span></p>
  {/each}
{:else if field === 'dice' || field === 'tripleOnes'}
  <div class="row line">
    {@render about()}
    <div class="either">
      <Choice
        {label}
        options={EITHER[field]}
        chosen={rules[field]}
        nameOf={locale.format.num}
        onchange={set}
      />
    </div>
  </div>
{:else if isPoints(field)}
  <div class="row line">
    {@render about()}
    <Stepper {label} range={POINT_RANGES[field]} value={rules[field]} onchange={set} />
  </div>
{:else}
  <Switch {label} hint={hints[field]} checked={rules[field]} onchange={set} />
  {#if faces}<Faces {faces} />{/if}
{/if}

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
    accent-color: var(--brass);
  }

  .example {
    justify-content: space-between;
    margin-top: 0.375rem;
    font-size: 0.9375rem;
  }
</style>
