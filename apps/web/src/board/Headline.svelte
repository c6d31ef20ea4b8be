<!-- @component Whose turn it is and what they hold, or the moment that the last move made. -->
<script lang="ts">
  import { facesAt } from '@tenk/rules'
  import { t } from '../i18n/index.ts'
  import Avatar from '../ui/Avatar.svelte'
  import { nameHold, newsOf, resultOf, whoseTurn } from '../session/narration.ts'
  import type { Turn } from '../session/turn.svelte.ts'

  const { turn }: { turn: Turn } = $props()

  const { session, game, player } = $derived(turn)
  const best = $derived(Math.max(...game.scores))

  const shout = $derived.by(() => {
    const { moment } = turn.frame
    if (turn.held?.diceLeft === 0) return t.moment.hotDice
    if (session.playback.phase !== 'moment' || !moment) return ''
    if (moment === 'win') return resultOf(session, game)
    return moment === 'bank' || moment === 'hotDice' ? '' : t.moment[moment]
  })

  const caption = $derived.by(() => {
    const { moment } = turn.frame
    if (turn.held) return nameHold(turn.rules, facesAt(game.dice, turn.hold))
    if (session.playback.phase === 'tumble') return ''
    if (moment === 'hotDice') return t.moment.hotDiceWhy
    if (moment === 'finalRound') return t.moment.finalRoundWhy(best)
    if (moment === 'win' && game.last?.type === 'roll') return t.moment.fiveOfAKind
    if (turn.fresh || game.over) return newsOf(session, game) || t.told.started
    if (player?.standIn) return t.room.standingIn(player.name)
    return turn.mine ? t.table.pick : t.table.choosing
  })

  /** The width of an average letter, in ems. A long name makes the line smaller, not shorter. */
  const LETTER = 0.58
  let width = $state(0)
  const title = $derived(shout || whoseTurn(session, player))
  const fitting = $derived(width / ((title.length + 3) * LETTER))
</script>

<div class="headline" bind:clientWidth={width}>
  {#if game.closer !== undefined && !game.over}
    <p class="label final">{t.table.toBeat(best)}</p>
  {/if}
  <h1 style:--fitting="{fitting}px">
    {#if shout}
      {#key shout}<span class="shout clip">{shout}</span>{/key}
    {:else}
      {#if player}<span class="who"><Avatar who={player} /></span>{/if}
      <span class="clip">{title}</span>
    {/if}
  </h1>
  <p class="caption">{caption}</p>
</div>

<style>
  .headline {
    text-align: center;
  }

  h1 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    height: 2.1em;
    font-size: 1em;
    font-weight: 800;
    line-height: 1.3;
  }

  .who {
    font-size: 0.875em;
  }

  .clip {
    font-size: min(1.5em, var(--fitting));
    letter-spacing: -0.02em;
  }

  .shout {
    color: var(--brass-light);
    font-size: min(1.875em, var(--fitting));
    font-weight: 900;
    animation: stamp 320ms cubic-bezier(0.2, 1.4, 0.5, 1);
  }

  /* A second line hangs over the top of the dice's room, so that they never move for it. */
  .caption {
    height: 1.3em;
    color: var(--brass-light);
    font-size: min(1em, 4.4vw);
    font-weight: 650;
    line-height: 1.2;
  }

  .final {
    width: fit-content;
    margin: 0 auto 0.25em;
    padding: 0.1em 0.8em;
    border-radius: 1em;
    background: var(--brass);
    color: var(--ink);
    font-size: 0.6875em;
  }

  @media (max-height: 539px) {
    .headline {
      font-size: 0.8125em;
    }

    .caption {
      font-size: 1.08em;
    }
  }

  @keyframes stamp {
    from {
      transform: scale(2.2) rotate(-6deg);
    }
  }
</style>
