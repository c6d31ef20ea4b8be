<!-- @component The row under the dice: "Keep all" or a tip on one's turn, and reactions off it. -->
<script lang="ts">
  import { focus } from '../../../board/keys.ts'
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
  const mayBank = $derived(typeof choice?.bank === 'number' && choice.bank > 0)

  /** The button goes once it has done its work, so a key's focus moves on. */
  function keepAll({ detail }: MouseEvent) {
    controls.keepAll()
    if (detail === 0) focus('roll')
  }
</script>

<div class="help">
  {#if !turn.player?.own}
    <div class="grow"><Lazy load={loadReactions} props={{ session }} quiet /></div>
  {:else if turn.mine && turn.phase !== 'tumbling' && !turn.player.standIn}
    {#if draft.deciding}
      <p class="question">{t.table.rollOrStand}</p>
    {:else if turn.game.dice.length > 0 && !controls.keepsAll}
      <button class="button small" aria-label={t.table.keepAll} onclick={keepAll}>
        {t.table.keepAllShort}
      </button>
    {:else if mayBank && !quiet && settings.banks.value < BANKS_TO_LEARN}
      <p>{t.table.tip}</p>
    {/if}
  {/if}
</div>

<style>
  .help {
    position: relative;
    z-index: 2;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    height: 2.625rem;
    color: var(--muted);
    font-size: min(0.875rem, 5vw);
    line-height: 1.15;
    text-align: center;
  }

  .question {
    padding: 0.3em 0.8em;
    border-radius: 0.8em;
    background: var(--ivory);
    color: var(--ink);
    font-weight: 700;
  }

  .button {
    padding-inline: min(1.5rem, 7vw);
    border-color: var(--accent);
    border-radius: 2rem;
    background: #0000004d;
    color: var(--text);
  }

  @media (max-height: 29.9em) {
    .help {
      height: 2.375rem;
    }
  }
</style>
