<!-- @component The three usual games as cards, and the way to all other rules. -->
<script lang="ts">
  import { PRESET_TURNS, PRESETS } from '@tenk/rules'
  import { t } from '../i18n/index.ts'
  import SendButton from '../ui/SendButton.svelte'
  import { minutesOf } from './minutes.ts'
  import { sameRules, USUAL_GAMES, type TableRules } from './table-rules.ts'
  import { titleOf } from './wording.ts'
  import { gameWords } from './words/index.ts'

  interface Props {
    current: TableRules
    /** A card shows that it waits for what this returns. */
    onchoose: (choice: TableRules) => unknown
    /** How many the minutes are for. */
    players?: number
    /** Opens the other rules. */
    onmore?: (() => void) | undefined
  }
  const { current, onchoose, players = 2, onmore }: Props = $props()

  const CARDS = USUAL_GAMES.map((preset) => ({
    preset,
    rules: PRESETS[preset],
  }))

  const chosen = $derived(current.name ? undefined : CARDS.find((it) => sameRules(it, current)))
  const otherName = $derived(current.name ?? titleOf(current.rules, current.preset))
</script>

<div class="games" role="group" aria-label={gameWords.game}>
  {#each CARDS as card (card.preset)}
    <SendButton
      class="card"
      aria-pressed={card === chosen}
      onclick={() => card === chosen || onchoose(card)}
    >
      <strong>{t.rules.presets[card.preset]}</strong>
      <span class="note">
        {gameWords.dice(card.rules.dice)} ·
        {gameWords.minutes(minutesOf(PRESET_TURNS[card.preset], players))}
      </span>
    </SendButton>
  {/each}
  {#if !chosen && onmore}
    <button class="card other" type="button" aria-pressed="true" onclick={onmore}>
      <strong><bdi>{otherName}</bdi></strong>
      <span class="note">{gameWords.others}</span>
    </button>
  {:else if !chosen}
    <strong class="card other chosen"><bdi>{otherName}</bdi></strong>
  {:else if onmore}
    <button class="link other" type="button" onclick={onmore}>{gameWords.others}</button>
  {/if}
</div>

<style>
  .games {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.375rem;
  }

  .games > :global(.card) {
    display: grid;
    flex: 1 1 6rem;
    align-content: center;
    min-height: 3.5rem;
    padding: 0.375rem 0.125rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: var(--lift);
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .games > .chosen,
  .games > :global([aria-pressed='true']) {
    border-color: var(--accent);
  }

  .games > .other {
    flex-basis: 100%;
  }

  .note {
    font-size: 0.75rem;
  }

  @media (forced-colors: active) {
    .games > :global([aria-pressed='true']) {
      border-width: 5px;
    }
  }
</style>
