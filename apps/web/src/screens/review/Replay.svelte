<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import type { Review } from '@tenk/protocol'
  import type { PresetName, ReplayedMove, RuleSet } from '@tenk/rules'
  import { remarkOn } from '../../board/notes.ts'
  import { locale } from '../../i18n/index.ts'
  import { reviewWords } from '../../results/words/index.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import Name from '../../ui/Name.svelte'
  import type { ShownName } from '../../ui/shown-name.ts'
  import { amount } from './figures.ts'
  import ReplayMove from './ReplayMove.svelte'
  import Section from './Section.svelte'

  interface Props {
    review: Review | null
    rules: RuleSet
    /** An older record names none. */
    preset?: PresetName
    moves: ReplayedMove[]
    names: ShownName[]
    /** How many moves have been shown. */
    cursor: number
  }
  let { review, rules, preset, moves, names, cursor = $bindable() }: Props = $props()

  let slider: HTMLInputElement
  const place = $derived(reviewWords.replay.move(cursor, moves.length))
  const game = $derived(moves[cursor - 1]?.after)
  const chances = $derived(review?.measure === 'winChance' ? review.forecasts[cursor] : undefined)

  const step = (by: number) => (cursor = Math.min(Math.max(cursor + by, 0), moves.length))

  export function show(at: number): void {
    cursor = at
    slider.focus({ preventScroll: true })
    slider.closest('section')?.scrollIntoView({ block: 'nearest' })
  }
</script>

<Section title={reviewWords.replay.title} estimate={review?.exact === false}>
  <div class="row steps">
    <button class="button back" aria-label={reviewWords.replay.back} onclick={() => step(-1)}>
      <ChevronRight />
    </button>
    <div class="grow place">
      <span class="note" aria-hidden="true">{place}</span>
      <input
        type="range"
        min="0"
        max={moves.length}
        aria-label={reviewWords.replay.position}
        aria-valuetext={place}
        bind:value={cursor}
        bind:this={slider}
      />
    </div>
    <button class="button primary" aria-label={reviewWords.replay.forward} onclick={() => step(1)}>
      <ChevronRight />
    </button>
  </div>
  <ReplayMove {review} {rules} {preset} {moves} {names} {cursor} />
  <ul>
    {#each names as who, player (player)}
      <li class="row">
        <Avatar {who} />
        <span class="grow who">
          <Name {who} />
          {#if game}<small class="note">{remarkOn(rules, game, player)}</small>{/if}
        </span>
        {#if chances}
          <span class="note">
            {reviewWords.replay.chance(amount('winChance', chances[player] ?? 0))}
          </span>
        {/if}
        <span class="number">{locale.format.num(game?.scores[player] ?? 0)}</span>
      </li>
    {/each}
  </ul>
</Section>

<style>
  .back :global(svg) {
    transform: scaleX(-1);
  }

  .place {
    display: grid;
    text-align: center;
  }

  input {
    width: 100%;
    height: 1.5rem;
    margin: 0;
    accent-color: var(--accent);
  }

  li {
    flex-wrap: wrap;
    justify-content: flex-end;
    row-gap: 0;
    padding: 0.125rem 0;
    font-size: 0.875rem;
  }

  .who {
    flex-basis: 4rem;
  }

  small {
    display: block;
    font-size: 0.75rem;
  }

  .number {
    min-width: 3.5em;
    font-size: 1rem;
    text-align: right;
  }

  /* With large text, the slider takes a line of its own above the buttons. */
  @media (max-width: 17em) {
    .steps {
      flex-wrap: wrap;
    }

    .place {
      flex-basis: 100%;
      order: -1;
    }

    .button {
      flex: 1;
    }
  }
</style>
