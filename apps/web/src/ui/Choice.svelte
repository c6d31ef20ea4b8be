<!-- @component A few options side by side, of which one is chosen. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string
    options: readonly Value[]
    chosen: Value
    nameOf: (option: Value) => string
    onchange: (option: Value) => void
  }
  const { label, options, chosen, nameOf, onchange }: Props = $props()
</script>

<div role="group" aria-label={label}>
  {#each options as option (option)}
    <button type="button" aria-pressed={option === chosen} onclick={() => onchange(option)}>
      {nameOf(option)}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    padding: 0.1875rem;
    border-radius: 0.875rem;
    background: var(--raised);
  }

  button {
    flex: 1;
    min-height: 2.375rem;
    padding: 0 0.5rem;
    border-radius: 0.6875rem;
    color: var(--muted);
    font-size: 0.9375rem;
    font-weight: 650;
  }

  [aria-pressed='true'] {
    border: 1px solid transparent;
    background: var(--text);
    color: var(--ground);
  }
</style>
