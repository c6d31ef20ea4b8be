<!-- @component One of several names, with its buttons. One too long stops its form, and says why. -->
<script lang="ts">
  import { seatName } from '@tenk/rules'
  import type { Snippet } from 'svelte'
  import { t } from '../../i18n/index.ts'

  interface Props {
    /** From 1. */
    place: number
    value: string
    oninput: (name: string) => void
    onkeydown?: (event: KeyboardEvent) => void
    children?: Snippet
  }
  const { place, value, oninput, onkeydown, children }: Props = $props()

  const fault = $derived(seatName(value, place) === null ? t.refusals.invalid_name : '')
</script>

<div class="row">
  <input
    class="input"
    dir="auto"
    autocomplete="off"
    autocapitalize="words"
    spellcheck="false"
    aria-label={t.seat.player(place)}
    placeholder={t.seat.player(place)}
    aria-invalid={fault !== ''}
    {value}
    oninput={({ currentTarget }) => oninput(currentTarget.value)}
    {onkeydown}
    {@attach (input) => input.setCustomValidity(fault)}
  />
  {@render children?.()}
</div>
{#if fault}<p class="note fault" role="alert">{fault}</p>{/if}

<style>
  div {
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 0.375rem;
  }

  input {
    flex: 1 1 7rem;
    width: 0;
  }
</style>
