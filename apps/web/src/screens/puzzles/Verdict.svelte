<!-- @component The best move, why it is the best, and how it compares with another. -->
<script lang="ts">
  import type { Advice } from '@tenk/protocol'
  import { facesAt, type RuleSet, type VisibleGame } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { sheetWords } from '../../i18n/sheets.ts'
  import { reasonText } from '../../teaching/reason-text.ts'
  import { positionWords } from '../../teaching/words/index.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import Faces from '../../ui/Faces.svelte'
  import { betterThan, nameOf, type Judged } from './answer.ts'

  interface Props extends Judged {
    rules: RuleSet
    game: VisibleGame
    advice: Advice
  }
  const { rules, game, advice, right, other }: Props = $props()

  const id = $props.id()
  const compared = $derived(advice.choices.filter((_, at) => at === 0 || at === other))
  const reason = $derived(advice.reasons?.[other])
  const why = $derived(reason ? reasonText(reason) : '')

  const heading = $derived.by(() => {
    const [best, made] = compared
    return !right && best && made
      ? positionWords.puzzle.wrong(betterThan(rules, game, best, made))
      : positionWords.puzzle.right
  })

  $effect(() => {
    const said = `${heading} ${why}`
    untrack(() => announcer.announce(said))
  })
</script>

<section
  class={['panel stack', { right }]}
  aria-labelledby={id}
  {@attach (panel) => panel.scrollIntoView({ block: 'nearest' })}
>
  <h2 {id}>{heading}</h2>
  <p>{why}</p>
  <ol>
    {#each compared as choice (choice)}
      {const { hold, winChance, expectedTurns = 0 } = $derived(choice)}
      <li>
        <span>
          {#if hold.length > 0}<Faces faces={facesAt(game.dice, hold)} />{/if}
          {nameOf(rules, game, choice)}
        </span>
        {#if winChance === undefined}
          <span class="note">{sheetWords.coach.turns(expectedTurns)}</span>
        {:else}
          <span class="note">{sheetWords.coach.chance(winChance)}</span>
          <div><i style:width="{(100 * winChance) / (compared[0]?.winChance || 1)}%"></i></div>
        {/if}
      </li>
    {/each}
  </ol>
  {#if !advice.exact}<p class="note">{sheetWords.coach.estimate}</p>{/if}
</section>

<style>
  section {
    gap: 0.375rem;
    padding-block: 0.625rem;
    border: 1px solid var(--line);
    scroll-margin-bottom: 5.5rem;
    font-size: 0.9375rem;
  }

  h2 {
    font-size: 1.125rem;
  }

  .right {
    border-color: var(--accent);
  }

  .right h2 {
    color: var(--accent);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.1875rem 0.5rem;
    margin-top: 0.25rem;
  }

  div {
    width: 100%;
  }

  i {
    display: block;
    height: 0.375rem;
    border-radius: 1rem;
    background: var(--line);
    forced-color-adjust: none;
  }

  li:first-child i {
    background: var(--accent);
  }
</style>
