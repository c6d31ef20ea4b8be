<script lang="ts">
  import { locale, t } from '../i18n/index.ts'
  import type { Player } from '../session/players.ts'
  import { statusOf } from '../session/seat-actions.ts'
  import Avatar from '../ui/Avatar.svelte'
  import Name from '../ui/Name.svelte'
  import type { Turn } from '../session/turn.svelte.ts'

  const { turn, player, index }: { turn: Turn; player: Player; index: number } = $props()

  const toMove = $derived(index === turn.index)
  const score = $derived(turn.game.scores[index] ?? 0)
  const hand = $derived(toMove ? turn.hand : 0)
  const status = $derived(statusOf(turn.session, player)[0] ?? (player.bot && t.seat.bot))
  const share = (points: number) => `${Math.min(100, (100 * points) / turn.rules.target)}%`

  function keepInView(row: HTMLElement) {
    if (toMove) row.scrollIntoView({ block: 'nearest' })
  }
</script>

<li
  class={{ left: player.left }}
  aria-current={toMove}
  style:--own={player.colour}
  {@attach keepInView}
>
  <span class="avatar"><Avatar who={player} /></span>
  <div class="grow">
    <div class="line">
      <Name who={player} />
      <span class="status">{status}</span>
      {#if hand > 0}<span class="number hand">+{locale.format.num(hand)}</span>{/if}
      <span class="number score">{locale.format.num(score)}</span>
    </div>
    <div class="track">
      <span class="stake" style:width={share(score + hand)}></span>
      <span style:width={share(score)}></span>
    </div>
  </div>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.55em;
    padding: var(--pad);
    border: 0.1em solid var(--ground);
    border-radius: 0.8em;
    line-height: 1.25;
  }

  [aria-current='true'] {
    border-color: var(--brass);
    background: var(--panel);
  }

  .avatar {
    display: var(--avatar, block);
  }

  .line {
    display: flex;
    align-items: baseline;
    gap: 0.3em;
  }

  .status {
    flex: 1;
    color: var(--muted);
    font-size: 0.8125em;
    white-space: nowrap;
  }

  .hand {
    display: var(--avatar, block);
    color: var(--brass);
    font-size: 0.8125em;
  }

  .score {
    font-size: 1.0625em;
  }

  .left {
    --own: var(--line) !important;
    color: var(--muted);
  }

  .track {
    position: relative;
    height: 0.3em;
    margin-top: 0.1em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--raised);
  }

  .track span {
    position: absolute;
    height: 100%;
    background: var(--own);
    transition: width 400ms ease-out;
  }

  .track .stake {
    background: repeating-linear-gradient(120deg, var(--own) 0 0.2em, transparent 0.2em 0.35em);
  }

  @media (forced-colors: active) {
    [aria-current='false'] {
      border-color: Canvas;
    }
  }
</style>
