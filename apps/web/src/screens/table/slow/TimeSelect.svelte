<!-- @component A time limit, or none. -->
<script lang="ts">
  interface Props {
    label: string
    hint: string
    value: number | null | undefined
    usual: number[]
    nameOf: (time: number) => string
    /** The words for no limit. */
    none: string
    disabled: boolean
    onchange: (time: number | null) => unknown
  }
  const { label, hint, value, usual, nameOf, none, disabled, onchange }: Props = $props()

  /** Another client may have set a time that is not on offer here. */
  const times = $derived(value && !usual.includes(value) ? [value, ...usual] : usual)
</script>

<label class="row">
  <span class="grow">{label}<span class="note">{hint}</span></span>
  <select
    class="input"
    value={value ?? 0}
    {disabled}
    onchange={(event) => onchange(Number(event.currentTarget.value) || null)}
  >
    <option value={0}>{none}</option>
    {#each times as time (time)}<option value={time}>{nameOf(time)}</option>{/each}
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
