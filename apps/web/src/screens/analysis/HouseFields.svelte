<!-- @component The parts of a position that only some rules have. -->
<script lang="ts">
  import { FACES, PENALTY_BUST, type RuleSet } from '@tenk/rules'
  import { t } from '../../i18n/index.ts'
  import { positionWords } from '../../teaching/words/index.ts'
  import type { Position } from '../../teaching/position-link.ts'
  import { namesOf } from '../../teaching/position-props.ts'
  import NumberSelect from './NumberSelect.svelte'
  import PointsField from './PointsField.svelte'

  interface Props {
    rules: RuleSet
    position: Position
    edit: (changes: Partial<Position>) => void
  }
  const { rules, position, edit }: Props = $props()

  const FIRST_OFFER = 500
  const BUSTS = [...Array(PENALTY_BUST).keys()]

  const { scores, busts, set, starter = 0, offer } = $derived(position)
  const names = $derived(namesOf(scores.length))
  const sets = $derived(
    [3, 4, 5].flatMap((count) =>
      count < rules.dice ? FACES.map((face) => ({ face, count })) : [],
    ),
  )
  const counts = $derived(FACES.slice(0, rules.dice))

  function offerDice(dice: number) {
    const offered = dice > 0 ? { hand: offer?.hand ?? FIRST_OFFER, dice } : undefined
    edit({ offer: offered, hand: 0, dice: [], set: undefined })
  }
</script>

<div class="fields">
  {#if rules.bustPenalty}
    {#each names as name, at (at)}
      <NumberSelect
        label={positionWords.analysis.busts(name)}
        options={BUSTS}
        chosen={busts?.[at] ?? 0}
        onchange={(count) =>
          edit({ busts: scores.map((_, each) => (each === at ? count : (busts?.[each] ?? 0))) })}
      />
    {/each}
  {/if}
  {#if rules.equalTurns && scores.length > 1}
    <NumberSelect
      label={positionWords.analysis.starter}
      options={names}
      chosen={starter}
      onchange={(starter) => edit({ starter, turnsLeft: undefined })}
    />
  {/if}
  {#if rules.addToSets && !offer}
    <NumberSelect
      label={positionWords.analysis.set}
      options={[
        positionWords.analysis.none,
        ...sets.map(({ face, count }) => t.table.sameFace(count, face)),
      ]}
      chosen={1 + sets.findIndex(({ face, count }) => face === set?.face && count === set.count)}
      onchange={(at) => edit({ set: sets[at - 1] })}
    />
  {/if}
  {#if (rules.takeOver && scores.length > 1) || offer}
    <NumberSelect
      label={positionWords.analysis.offerDice}
      options={[positionWords.analysis.none, ...counts]}
      chosen={offer?.dice ?? 0}
      onchange={offerDice}
    />
  {/if}
  {#if offer}
    <PointsField
      label={positionWords.analysis.offerHand}
      value={offer.hand}
      onchange={(hand) => edit({ offer: { ...offer, hand } })}
    />
  {/if}
</div>
