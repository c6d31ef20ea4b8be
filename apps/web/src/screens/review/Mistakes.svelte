<!-- @component The people's costliest decisions, each with the better move and why it is better. -->
<script lang="ts">
  import { NOTICEABLE_COST, type Review } from '@tenk/protocol'
  import {
    facesAt,
    positionsInPlay,
    type PresetName,
    type ReplayedMove,
    type RuleSet,
  } from '@tenk/rules'
  import { positionIn, puzzleLink } from '../../teaching/position-link.ts'
  import { reasonText } from '../../teaching/reason-text.ts'
  import type { ShownName } from '../../ui/shown-name.ts'
  import Faces from '../../ui/Faces.svelte'
  import Name from '../../ui/Name.svelte'
  import Decision from './Decision.svelte'
  import { costOf } from './figures.ts'
  import { reviewWords } from '../../results/words/index.ts'
  import Section from './Section.svelte'

  interface Props {
    review: Review
    rules: RuleSet
    preset: PresetName | undefined
    moves: ReplayedMove[]
    names: ShownName[]
    onshow: (cursor: number) => void
  }
  const { review, rules, preset, moves, names, onshow }: Props = $props()

  const AT_A_TIME = 3
  let shown = $state(AT_A_TIME)
  const mistakes = $derived(
    review.mistakes.flatMap((mistake) => {
      const [played, who] = [moves[mistake.move], names[mistake.player]]
      return who && played?.move.by === 'person' ? [{ ...mistake, played, who }] : []
    }),
  )
  /** The list leaves out bots and stand-ins, whose costs the statistics still show. */
  const othersErred = $derived(
    review.mistakes.length > 0 ||
      review.players.some(
        ({ standInGaveAway }) => standInGaveAway >= NOTICEABLE_COST[review.measure],
      ),
  )
</script>

<Section title={reviewWords.mistakes.title} estimate={!review.exact}>
  {#if mistakes.length === 0}
    <p>{othersErred ? reviewWords.mistakes.onlyBots : reviewWords.mistakes.none}</p>
  {:else}
    <ol class="stack">
      {#each mistakes.slice(0, shown) as { move, turn, cost, better, reason, played, who } (move)}
        {const game = $derived(played.before)}
        <li>
          <div class="row head">
            <span class="who">
              <Name {who} /> <span class="note">{reviewWords.mistakes.turn(turn)}</span>
            </span>
            <span class="cost number">
              {reviewWords.mistakes.cost(costOf(review.measure, cost))}
            </span>
          </div>
          <dl>
            {#if game.offer}
              <dt class="note">{reviewWords.mistakes.offer}</dt>
              <dd>{reviewWords.mistakes.offered(game.offer.hand, game.offer.dice)}</dd>
            {:else}
              <dt class="note">{reviewWords.mistakes.thrown}</dt>
              <dd>
                <Faces faces={facesAt(game.dice, positionsInPlay(rules.dice, game.waiting))} />
                {#if game.hand > 0}<span class="note">
                    {reviewWords.mistakes.inHand(game.hand)}
                  </span>{/if}
              </dd>
            {/if}
            <dt class="note">{reviewWords.mistakes.played}</dt>
            <dd>
              <Decision
                {rules}
                {game}
                hold={played.move.hold}
                rolls={played.move.type === 'roll'}
                takeOver={played.move.takeOver}
              />
            </dd>
            <dt class="note better">{reviewWords.mistakes.better}</dt>
            <dd class="better">
              <Decision
                {rules}
                {game}
                hold={better.hold}
                rolls={better.then === 'roll'}
                takeOver={better.takeOver}
              />
            </dd>
          </dl>
          {#if reason}<p>{reasonText(reason)}</p>{/if}
          <div class="row head">
            <button class="link" onclick={() => onshow(move)}>{reviewWords.mistakes.show}</button>
            <a class="button small" href={puzzleLink(positionIn(rules, preset, game, game.out))}>
              {reviewWords.mistakes.tryAgain}
            </a>
          </div>
        </li>
      {/each}
    </ol>
    {#if mistakes.length > AT_A_TIME}
      <button
        class="button"
        aria-disabled={shown >= mistakes.length}
        onclick={() => (shown += AT_A_TIME)}
      >
        {reviewWords.mistakes.more}
      </button>
    {/if}
  {/if}
</Section>

<style>
  li {
    padding: 0.625rem 0.75rem;
    border-radius: 0.75rem;
    background: var(--ground);
  }

  p {
    margin-bottom: 0.375rem;
    font-size: 0.875rem;
  }

  .head {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 0;
  }

  .who {
    min-width: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.5rem;
  }

  .cost {
    color: var(--alarm);
    font-size: 0.875rem;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.375rem 0.75rem;
    margin: 0.5rem 0 0.25rem;
  }

  dt {
    padding-top: 0.125rem;
  }

  dd .note {
    display: inline-block;
    margin-left: 0.125rem;
  }

  .better {
    color: var(--good);
    font-weight: 650;
  }

  @container (max-width: 14rem) {
    li {
      padding-inline: 0.375rem;
    }

    dl {
      grid-template-columns: minmax(0, 1fr);
      row-gap: 0.125rem;
    }
  }
</style>
