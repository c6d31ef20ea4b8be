<!-- @component The table as one move left it, and what the player then made of the dice. -->
<script lang="ts">
  import type { Review } from '@tenk/protocol'
  import type { ReplayedMove, RuleSet } from '@tenk/rules'
  import { t } from '../../i18n/index.ts'
  import type { ShownName } from '../../ui/shown-name.ts'
  import Die from '../../ui/Die.svelte'
  import Decision from './Decision.svelte'
  import { costOf } from './figures.ts'
  import { m } from '../../i18n/review.ts'

  interface Props {
    review: Review | null
    rules: RuleSet
    moves: ReplayedMove[]
    cast: ShownName[]
    cursor: number
  }
  const { review, rules, moves, cast, cursor }: Props = $props()

  const shown = $derived(moves[cursor - 1])
  /** The decision on the dice that are showing, unless the turn is over. */
  const answer = $derived.by(() => {
    const next = moves[cursor]
    return next && next.move.hold.length > 0 ? next : undefined
  })
  const mistake = $derived(review?.mistakes.find(({ move }) => move === cursor))

  function headlineOf({ move, after }: ReplayedMove): string {
    const name = cast[move.player]?.name ?? ''
    const thrown = after.over ? t.moment.fiveOfAKind : m.replay.throws(name)
    return {
      roll: after.dice.length === 0 ? t.told.bust(name, -move.points) : thrown,
      bank: move.points > 0 ? t.told.banked(name, move.points) : t.told.stopped(name),
      quit: t.told.quit(name),
      join: t.told.joined(name),
      end: t.told.ended,
    }[move.type]
  }

  function poseOf({ move, before }: ReplayedMove, at: number): 'roll' | 'hold' | 'wait' {
    const thrownAgain = move.thrown.length === rules.dice
    if (answer?.move.hold.includes(at)) return 'hold'
    if (move.hold.includes(at) && !thrownAgain) return move.type === 'bank' ? 'hold' : 'wait'
    return before.waiting.includes(at) && !thrownAgain ? 'wait' : 'roll'
  }
</script>

<div class="felt" aria-live="polite" aria-atomic="true">
  <p class="headline">{shown ? headlineOf(shown) : t.told.started}</p>
  <p class="hand">{shown?.after.hand ? m.mistakes.inHand(shown.after.hand) : ''}</p>
  <div class="dice">
    {#if shown}
      {#each shown.move.dice as face, at (at)}
        {const pose = $derived(poseOf(shown, at))}
        <div class={pose}>
          <Die {face} />
          <span class="unseen">
            {t.table.die(at + 1, face)}
            {pose === 'wait' ? t.table.dieWaits : ''}
          </span>
        </div>
      {/each}
    {/if}
  </div>
  <div class="decisions">
    {#if answer}
      {const { before: game, move } = $derived(answer)}
      <p>
        {m.mistakes.played}
        <Decision {rules} {game} hold={move.hold} rolls={move.type === 'roll'} />
        {#if review && mistake}<span class="cost">
            ({m.mistakes.cost(costOf(review.measure, mistake.cost))})
          </span>{/if}
      </p>
      {#if mistake}
        <p class="better">
          {m.mistakes.better}
          <Decision
            {rules}
            {game}
            hold={mistake.better.hold}
            rolls={mistake.better.then === 'roll'}
          />
        </p>
      {/if}
    {/if}
  </div>
</div>

<style>
  .felt {
    padding: 0.875rem 0.5rem 0.5rem;
    border-radius: 0.875rem;
    background: radial-gradient(circle at 50% 40%, #1b664c, var(--felt-edge));
    box-shadow: inset 0 0 1.5rem #0005;
    text-align: center;
  }

  .headline {
    font-size: 1.0625rem;
    font-weight: 800;
    overflow-wrap: anywhere;
  }

  .hand {
    min-height: 1.35em;
    font-size: 0.875rem;
  }

  .dice {
    display: flex;
    justify-content: center;
    gap: 0.22em;
    height: 1em;
    margin: 0.75rem 0 1.125rem;
    font-size: min(3rem, 10.5vw);
  }

  .hold {
    border-radius: 20%;
    outline: 2px solid var(--brass);
    outline-offset: 1px;
    transform: translateY(-0.12em);
  }

  .wait {
    opacity: 0.55;
    transform: scale(0.72);
  }

  .decisions {
    display: grid;
    align-content: start;
    gap: 0.375rem;
    min-height: 4.25rem;
    font-size: 0.875rem;
  }

  .better {
    color: var(--brass-light);
    font-weight: 650;
  }

  .cost {
    display: inline-block;
    vertical-align: middle;
  }
</style>
