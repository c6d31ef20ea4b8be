<!-- @component A list to choose from, whose options are counted from 0. -->
<script lang="ts">
  interface Props {
    label: string
    options: (string | number)[]
    chosen: number
    onchange: (index: number) => void
  }
  const { label, options, chosen, onchange }: Props = $props()
</script>

<label class="field">
  <span class="note">{label}</span>
  <select class="input" onchange={({ currentTarget }) => onchange(currentTarget.selectedIndex)}>
    {#each options as option, at (at)}<option selected={at === chosen}>{option}</option>{/each}
  </select>
</label>
