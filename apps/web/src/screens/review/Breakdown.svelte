<!-- @component For a game of two: from one player's chance at the start to the result. -->
<script lang="ts">
  import type { Review } from '@tenk/protocol'
  import type { ShownName } from '../../ui/shown-name.ts'
  import { amount, gain } from './figures.ts'
  import { reviewWords } from '../../results/words/index.ts'
  import Section from './Section.svelte'

  const { review, names, player }: { review: Review; names: ShownName[]; player: number } = $props()

  const nameOf = (at: number) => names[at]?.name ?? ''
  const choicesOf = (at: number) =>
    names[at]?.isYou ? reviewWords.you.choices : reviewWords.breakdown.choices(nameOf(at))
  const title = $derived(
    names[player]?.isYou ? reviewWords.you.breakdown : reviewWords.breakdown.title(nameOf(player)),
  )
  const rounded = (share: number) => Math.round(1000 * share) / 1000

  const sums = $derived.by(() => {
    const [own, other] = [review.players[player], review.players[1 - player]]
    if (!own || !other) return null
    const extras = [
      { label: reviewWords.breakdown.standIns, share: other.standInGaveAway - own.standInGaveAway },
      { label: reviewWords.breakdown.interruptions, share: own.interruptions },
    ]
    const lines = [
      { label: choicesOf(player), share: -own.givenAway },
      { label: choicesOf(1 - player), share: other.givenAway },
      ...extras.filter(({ share }) => rounded(share) !== 0),
    ]
    const [start, end] = [rounded(own.start), rounded(own.end)]
    // The dice take up the rounding, so that the column adds up as it is printed.
    const dice = lines.reduce((rest, { share }) => rest - rounded(share), end - start)
    return { start, dice, usual: Math.hypot(own.usualLuck, other.usualLuck), lines, end }
  })
</script>

{#if sums}
  <Section {title} estimate={!review.exact}>
    <dl>
      <div>
        <dt>{reviewWords.breakdown.start}</dt>
        <dd class="number">{amount('winChance', sums.start, 1)}</dd>
      </div>
      <div>
        <dt>
          {reviewWords.breakdown.dice}
          <small class="note">{reviewWords.luck.usual(amount('winChance', sums.usual))}</small>
        </dt>
        <dd class="number">{gain('winChance', sums.dice, 1)}</dd>
      </div>
      {#each sums.lines as { label, share }, at (at)}
        <div>
          <dt>{label}</dt>
          <dd class="number">{gain('winChance', rounded(share), 1)}</dd>
        </div>
      {/each}
      <div class="total">
        <dt>{reviewWords.breakdown.end}</dt>
        <dd class="number">{amount('winChance', sums.end, 1)}</dd>
      </div>
    </dl>
  </Section>
{/if}

<style>
  div {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.1875rem 0;
  }

  dt {
    overflow-wrap: anywhere;
  }

  small {
    display: inline-block;
    font-size: 0.75rem;
  }

  .total {
    margin-top: 0.25rem;
    padding-top: 0.4375rem;
    border-top: 1px solid var(--line);
    color: var(--accent);
    font-weight: 700;
  }
</style>
