<!-- @component Points as people type them, with or without a mark between the thousands. -->
<script lang="ts">
  import { untrack } from 'svelte'

  interface Props {
    label: string
    value: number
    /** Gives NaN for what is no number. */
    onchange: (value: number) => void
  }
  const { label, value, onchange }: Props = $props()

  function pointsIn(text: string): number {
    const digits = text
      .normalize('NFKC')
      .trim()
      .replace(/[\s.,'’](?=\d{3}(?!\d))/g, '')
    return /^\d*$/.test(digits) ? Number(digits) : NaN
  }

  let text = $state(untrack(() => String(value)))
  // What was typed stays as it is for as long as it means this value.
  $effect.pre(() => {
    if (!Object.is(pointsIn(untrack(() => text)), value)) text = String(value)
  })
</script>

<label class="field">
  <span class="note">{label}</span>
  <input
    class="input"
    inputmode="numeric"
    autocomplete="off"
    bind:value={text}
    oninput={({ currentTarget }) => onchange(pointsIn(currentTarget.value))}
    onfocus={({ currentTarget }) => currentTarget.select()}
  />
</label>
