<!-- @component Roll and Bank. When off they stay within reach, so that they can say why. -->
<script lang="ts">
  import { bustChance } from '@tenk/rules'
  import { t } from '../i18n/index.ts'
  import type { Turn } from '../session/turn.svelte.ts'

  const { turn }: { turn: Turn } = $props()

  const { session, rules, game, mine } = $derived(turn)
  const dealtIn = $derived(session.own.some((player) => game.seats.includes(player.id)))

  const rolls = $derived(mine && (turn.fresh || turn.held !== null))
  const dice = $derived(turn.held?.diceLeft || rules.dice)
  const risk = $derived(bustChance(rules, dice))

  const banks = $derived(mine && turn.bankBar === null)
  const total = $derived(turn.score + turn.hand)
  const wins = $derived(total >= rules.target && !rules.finalRound)

  /** The second half of a double tap needs no telling off. */
  const isEcho = (tap: MouseEvent, on: boolean) => tap.detail > 1 && !on
</script>

<div class="actions">
  {#if dealtIn}
    <button
      class={['button ivory big', { first: turn.fresh }]}
      data-control="roll"
      aria-disabled={!rolls || turn.draft.sent !== undefined}
      onclick={(event) => isEcho(event, rolls) || turn.roll()}
    >
      {rolls ? t.table.roll(dice) : t.table.rollPlain}
      {#if turn.prompted}<small>{rolls ? t.table.bustChance(risk) : t.table.holdFirst}</small>{/if}
    </button>
    <button
      class="button primary big"
      data-control="bank"
      aria-disabled={!banks || turn.draft.sent !== undefined}
      onclick={(event) => isEcho(event, banks) || turn.bank()}
    >
      {banks ? t.table.bank(turn.hand) : t.table.bankPlain}
      {#if turn.prompted}<small>
          {turn.bankBar ?? t.table[wins ? 'bankWins' : 'bankTo'](total)}
        </small>{/if}
    </button>
  {:else if session.own.length > 0}
    <p class="idle">{t.room.reserved}</p>
  {:else}
    <p class="idle">{t.room.youWatch}</p>
    <button class="button primary big" onclick={() => session.open('join')}>
      {t.room.takeSeat}
    </button>
  {/if}
</div>

<style>
  .actions {
    display: grid;
    flex: none;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--gap);
    height: 4.375rem;
  }

  .actions > * {
    min-height: 0;
    padding: 0 0.375rem;
  }

  .big {
    font-size: min(1.1875rem, 4.9vw, 4.8vh);
  }

  small {
    line-height: 1.05;
  }

  /* The first throw is the only thing to do, so it takes the accent. */
  .first[aria-disabled='false'] {
    --edge: #b07f1f;
    background: var(--brass);
  }

  @media (max-height: 479px) {
    .actions {
      height: 3.4375rem;
    }

    small {
      font-size: 0.75rem;
    }
  }
</style>
