<script lang="ts">
  interface Props {
    label: string
    hint?: string
    checked: boolean
    disabled?: boolean
    onchange: (checked: boolean) => void
  }
  const { label, hint, checked, disabled = false, onchange }: Props = $props()
  const id = $props.id()
</script>

<button
  class="row"
  type="button"
  role="switch"
  aria-checked={checked}
  aria-label={label}
  aria-describedby={hint ? id : undefined}
  {disabled}
  onclick={() => onchange(!checked)}
>
  <span class="grow">
    {label}
    {#if hint}<span class="note" {id}>{hint}</span>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  button {
    width: 100%;
    min-height: 2.5rem;
    font-weight: 600;
    text-align: start;
  }

  .note {
    display: block;
  }

  .track {
    flex: none;
    /* Large text needs the room more than the switch does. */
    font-size: min(1rem, 5.5vw);
    width: 2.875em;
    padding: 0.1875em;
    border: 1px solid var(--line);
    border-radius: 1rem;
    forced-color-adjust: none;
  }

  .track::after {
    content: '';
    display: block;
    width: 1.25em;
    height: 1.25em;
    border-radius: 50%;
    background: var(--muted);
    transition: transform 120ms;
  }

  [aria-checked='true'] .track {
    border-color: var(--accent);
    background: var(--brass);
  }

  [aria-checked='true'] .track::after {
    background: var(--ink);
    transform: translateX(1.125em);
  }

  :disabled {
    cursor: default;
  }

  :disabled .track {
    opacity: 0.5;
  }
</style>
