<!-- @component A tick, a dash or a warning before a line of text, which must say the same. -->
<script lang="ts">
  const { kind }: { kind: 'yes' | 'open' | 'no' } = $props()

  const PATHS = {
    yes: 'M5 13l4.5 4.5L19 7',
    open: 'M7 12h10',
    no: 'M12 3l10 18H2zM12 10v5M12 18v.1',
  }
</script>

<svg class={kind} viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[kind]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
    vertical-align: bottom;
  }

  .yes {
    color: var(--good);
    stroke-width: 3;
  }
</style>
