<!-- @component The line under the dice: a tip and "Keep all" on one's turn, and reactions off it. -->
<script lang="ts">
  import { choicesOf } from '@tenk/rules'
  import { settings } from '../../../device/settings.svelte.ts'
  import { t } from '../../../i18n/index.ts'
  import type { TableControls } from '../../../session/controls.svelte.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Lazy from '../../../ui/Lazy.svelte'

  interface Props {
    session: Session
    controls: TableControls
    /** A house rule is being explained, and a tip could contradict it. */
    quiet: boolean
  }
  const { session, controls, quiet }: Props = $props()

  const BANKS_TO_LEARN = 3

  const loadReactions = () => import('../chat/Reactions.svelte')

  const { turn, draft, choice } = $derived(controls)
  const { rules, game } = $derived(turn)
  const isThrown = $derived(game.dice.length > 0)
  const learning = $derived(settings.banks.value < BANKS_TO_LEARN)
  /** Holds for the whole throw, so that the button beside the words stays in one place. */
  const hasWords = $derived(learning || choicesOf(rules, game).some(({ bank }) => bank === 0))

  const tip = $derived.by(() => {
    const { tips } = t.table
    if (!learning || quiet || turn.player?.standIn) return ''
    if (!isThrown) return tips.throw(rules.target)
    if (!choice) return tips.pick
    if (choice.bank === 0 || choice.bank === 'below_opening') return tips.open(rules.opening)
    return typeof choice.bank === 'number' ? tips.decide : ''
  })
</script>

<div class="help">
  {#if !turn.player?.own}
    <div class="grow"><Lazy load={loadReactions} props={{ session }} quiet /></div>
  {:else if turn.mine && turn.phase !== 'tumbling'}
    {#if draft.deciding}
      <p class="question">{t.table.rollOrStand}</p>
    {:else}
      {#if hasWords}
        <div class="words">
          <p>{tip}</p>
          {#if choice?.bank === 0}
            <button class="link" onclick={() => controls.stop()}>{t.table.stop.yes}</button>
          {/if}
        </div>
      {/if}
      {#if isThrown}
        <button
          class="button small"
          data-control="keep-all"
          aria-disabled={controls.keepsAll}
          onclick={() => controls.keepAll()}
        >
          {t.table.keepAll}
        </button>
      {/if}
    {/if}
  {/if}
</div>

<style>
  .help {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.375rem;
    width: 100%;
    max-width: 31rem;
    height: 2.875rem;
    margin: 0 auto;
    color: var(--muted);
    font-size: 0.75rem;
    line-height: 1.15;
    text-align: center;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  .question {
    margin: auto;
    padding: 0.3em 0.8em;
    border-radius: 0.8em;
    background: var(--ivory);
    color: var(--ink);
    font-size: 0.875rem;
    font-weight: 700;
  }

  .link {
    min-height: 1.5rem;
    font-size: inherit;
    line-height: 1;
  }

  .button {
    flex: 0 0 6.75rem;
    padding: 0.125rem 0.375rem;
    border-color: #ffffff40;
    background: #0000004d;
    color: var(--ivory);
    font-size: 0.75rem;
  }

  .button:only-child {
    flex-basis: auto;
    padding-inline: 1rem;
    font-size: 0.875rem;
  }

  .button[aria-disabled='true'] {
    border-color: transparent;
    opacity: 0.45;
  }

  @media (max-height: 29.9em) {
    .help {
      height: 2.375rem;
    }
  }

  :global(.narrow) .help {
    flex-direction: column-reverse;
    justify-content: flex-end;
    height: auto;
    min-height: 2.875rem;
  }

  :global(.narrow) .button {
    flex: none;
    order: 1;
  }
</style>
