<!-- @component One of the usual numbers, or none. -->
<script lang="ts">
  interface Props {
    label: string
    hint: string
    value: number | null | undefined
    usual: number[]
    nameOf: (value: number) => string
    /** The words for none. */
    none: string
    onchange: (value: number | null) => unknown
  }
  const { label, hint, value, usual, nameOf, none, onchange }: Props = $props()

  /** Another client may have set one that is not on offer here. */
  const options = $derived(value && !usual.includes(value) ? [value, ...usual] : usual)
</script>

<label class="row">
  <span class="grow">{label}<span class="note">{hint}</span></span>
  <select
    class="input"
    value={value ?? 0}
    onchange={(event) => onchange(Number(event.currentTarget.value) || null)}
  >
    <option value={0}>{none}</option>
    {#each options as option (option)}<option value={option}>{nameOf(option)}</option>{/each}
  </select>
</label>

<style>
  label {
    flex-wrap: wrap;
    font-weight: 600;
  }

  .grow {
    flex-basis: 8rem;
  }

  .note {
    display: block;
  }
</style>
