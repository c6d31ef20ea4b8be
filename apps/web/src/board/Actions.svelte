<!-- @component Roll and Bank. When off they can still be pressed, so that they can say why. -->
<script lang="ts">
  import { t } from '../i18n/index.ts'
  import type { Controls } from './controls.svelte.ts'
  import { buttonsOf } from './wording.ts'

  /** `slow`: a move that is on its way has been so for long enough to say it. */
  const { controls, slow = false }: { controls: Controls; slow?: boolean } = $props()

  const buttons = $derived(buttonsOf(controls.turn))
  const { advised, sent } = $derived(controls.draft)
</script>

<div class="actions" data-fast>
  {#each ['roll', 'bank'] as const as move (move)}
    {const { label, detail, enabled, tone } = $derived(buttons[move])}
    {const isSending = $derived(slow && sent && (sent === 'roll') === (move === 'roll'))}
    <button
      class={['button big', move === 'bank' || tone === 'next' ? 'primary' : 'ivory', tone]}
      data-control={move}
      aria-disabled={!enabled || controls.busy}
      onclick={() => controls[buttons[move].move ?? move]()}
    >
      <span>{label}</span>
      {#if isSending || detail}<small>{isSending ? t.table.sending : detail}</small>{/if}
      {#if advised === move}<b class="dark">{t.coach.title}</b>{/if}
    </button>
  {/each}
</div>

<style>
  /* The height is fixed, so that a longer label does not move the dice. */
  .actions {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: min(var(--gap), 3vw);
    height: var(--actions-height, 4.375rem);
  }

  .button.big {
    position: relative;
    min-height: 0;
    padding: 0 min(0.375rem, 1.5vw);
    font-size: min(1.1875rem, 0.5rem + 2.6vw, 0.5rem + 2.6vh);
    line-height: 1.1;
  }

  .button.big small {
    font-size: min(0.8125rem, 0.4375rem + 1.6vw, 0.4375rem + 1.5vh);
    line-height: 1.05;
  }

  /* What is off sinks into the page, in the light theme too. */
  .button.big[aria-disabled='true'] {
    border-color: var(--raised);
    background: none;
    box-shadow: none;
  }

  b {
    position: absolute;
    top: -0.9em;
    padding: 0.15em 0.7em;
    border: 2px solid;
    border-radius: 1em;
    background: var(--ink);
    color: var(--good);
    font-size: 0.7em;
  }

  .button.warning[aria-disabled='false'] {
    --edge: var(--panel);
    background: var(--raised);
    color: var(--alarm);
  }
</style>
