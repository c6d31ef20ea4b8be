<!-- @component A few figures side by side, each over its name. -->
<script lang="ts">
  const { tiles }: { tiles: { value: string; label: string }[] } = $props()
</script>

<dl class="split">
  {#each tiles as { value, label } (label)}
    <div class="panel">
      <dt class="note">{label}</dt>
      <dd class="number">{value}</dd>
    </div>
  {/each}
</dl>

<style>
  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 0.625rem 0.375rem;
    text-align: center;
  }

  dt {
    font-size: 0.8125rem;
    line-height: 1.2;
  }

  dd {
    font-size: 1.375rem;
  }
</style>
