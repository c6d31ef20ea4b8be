<!-- @component Sets up a position: its rules, scores, hand and dice. -->
<script lang="ts">
  import { MAX_PLAYERS } from '@tenk/rules'
  import { t } from '../../i18n/index.ts'
  import { positionWords } from '../../teaching/words/index.ts'
  import type { TableRules } from '../../rules/table-rules.ts'
  import { titleOf } from '../../rules/wording.ts'
  import type { Position, Study } from '../../teaching/position-link.ts'
  import { namesOf } from '../../teaching/position-props.ts'
  import RulesButton from '../../teaching/RulesButton.svelte'
  import { firstThrow } from './first-throw.ts'
  import HouseFields from './HouseFields.svelte'
  import PointsField from './PointsField.svelte'
  import ThrowField from './ThrowField.svelte'

  const { study, onchange }: { study: Study; onchange: (study: Study) => void } = $props()

  const { rules, preset, name, position } = $derived(study)
  const { scores, hand, dice, busts, set, starter, offer } = $derived(position)

  const edit = (changes: Partial<Position>) =>
    onchange({ ...study, position: { ...position, ...changes } })

  /** With other scores, how far a final round has got is worked out from them. */
  function editScores(next: number[]) {
    edit({
      scores: next,
      turnsLeft: undefined,
      busts: busts && next.map((_, at) => busts[at] ?? 0),
      starter: starter !== undefined && starter < next.length ? starter : undefined,
    })
  }

  /** What belongs to a rule goes with it, and a throw of all the dice stays one. */
  function use(choice: TableRules) {
    const { bustPenalty, addToSets, equalTurns, takeOver } = choice.rules
    const thrown = dice.length === rules.dice ? firstThrow(choice.rules, dice) : dice
    onchange({
      ...choice,
      position: {
        ...{ scores, hand, dice: thrown },
        ...(bustPenalty ? { busts } : {}),
        ...(addToSets && { set }),
        ...(equalTurns && { starter }),
        ...(takeOver && { offer }),
      },
    })
  }
</script>

<div class="stack">
  <RulesButton current={study} {use}>{t.rules.title}: {name ?? titleOf(rules, preset)}</RulesButton>
  <div class="fields">
    {#each namesOf(scores.length) as who, at (at)}
      <PointsField
        label={at === 0 ? t.table.figures.score : who}
        value={scores[at] ?? 0}
        onchange={(points) => editScores(scores.map((old, each) => (each === at ? points : old)))}
      />
    {/each}
    {#if !offer}
      <PointsField
        label={positionWords.analysis.hand}
        value={hand}
        onchange={(hand) => edit({ hand })}
      />
    {/if}
  </div>
  <div class="split">
    <button
      class="button small"
      aria-disabled={scores.length === 1}
      onclick={() => scores.length > 1 && editScores(scores.slice(0, -1))}
    >
      {positionWords.analysis.fewer}
    </button>
    <button
      class="button small"
      aria-disabled={scores.length === MAX_PLAYERS}
      onclick={() => scores.length < MAX_PLAYERS && editScores([...scores, 0])}
    >
      {positionWords.analysis.more}
    </button>
  </div>
  {#if !offer}<ThrowField {dice} most={rules.dice} onchange={(dice) => edit({ dice })} />{/if}
  {#if rules.bustPenalty || rules.equalTurns || rules.addToSets || rules.takeOver}<HouseFields
      {rules}
      {position}
      {edit}
    />{/if}
</div>

<style>
  .stack {
    padding-bottom: 0.875rem;
  }

  .stack :global(.fields) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(5.5rem, 100%), 1fr));
    align-items: end;
    gap: var(--gap);
  }
</style>
