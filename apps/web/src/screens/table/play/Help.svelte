<!-- @component The line under the dice: a tip or a reason on one's turn, and reactions off it. -->
<script lang="ts">
  import Reactions from '../chat/Reactions.svelte'
  import { settings } from '../../../device/settings.svelte.ts'
  import { t } from '../../../i18n/index.ts'
  import Lazy from '../../../ui/Lazy.svelte'
  import type { Turn } from '../../../session/turn.svelte.ts'

  const { turn }: { turn: Turn } = $props()

  const BANKS_TO_LEARN = 3

  const { session, draft, rules } = $derived(turn)
  const loadCoach = () => import('../coach/Coach.svelte')
  let coaching = $state(false)

  const tip = $derived.by(() => {
    const { tips } = t.table
    if (draft.deciding) return t.table.rollOrStand
    if (settings.banks.value >= BANKS_TO_LEARN) return ''
    if (turn.fresh) return tips.throw(rules.target)
    if (!turn.held) return tips.pick
    if (!turn.bankBar) return tips.decide
    return turn.score === 0 && turn.hand < rules.opening ? tips.open(rules.opening) : ''
  })
</script>

<div class="help row">
  <div class="grow">
    {#if !turn.player?.own}
      <Reactions {session} />
    {:else if turn.prompted}
      <p class={{ urgent: draft.complaint ?? draft.deciding }}>{draft.complaint?.text ?? tip}</p>
      {#if turn.banking === 0 && draft.complaint?.at === undefined}
        <button class="link" onclick={() => turn.stop()}>{t.table.stop.yes}</button>
      {/if}
    {/if}
  </div>
  {#if session.room.coach}
    <button class="button small" onclick={() => (coaching = true)}>{t.coach.title}</button>
  {/if}
</div>

{#if coaching && session.room.coach}
  <Lazy load={loadCoach} props={{ turn, onclose: () => (coaching = false) }} />
{/if}

<style>
  .help {
    position: relative;
    flex: none;
    gap: 0.25rem;
    width: 100%;
    max-width: 30rem;
    height: 2.875rem;
    margin: 0 auto 0.25rem;
    color: var(--muted);
    font-size: 0.8125rem;
    line-height: 1.2;
    text-align: center;
  }

  .urgent {
    width: fit-content;
    margin: auto;
    padding: 0.3em 0.8em;
    border-radius: 0.8em;
    background: var(--ivory);
    color: var(--ink);
    font-weight: 700;
  }

  .link {
    min-height: 1.5rem;
    font-size: inherit;
    line-height: 1;
  }

  .button {
    background: #0000004d;
    color: var(--ivory);
  }

  @media (max-height: 479px) {
    .help {
      height: 2.375rem;
      margin-bottom: 0;
      font-size: 0.75rem;
    }

    .button {
      min-height: 1.875rem;
    }
  }
</style>
