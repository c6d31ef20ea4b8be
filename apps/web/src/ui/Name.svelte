<!-- @component A name on one line. If it must be cut short, what tells two Sams apart stays. -->
<script lang="ts">
  import type { ShownName } from './shown-name.ts'

  const { who }: { who: ShownName } = $props()
</script>

<span class="name" translate="no"><bdi class="clip">{who.typed}</bdi>{who.suffix}</span>

<style>
  .name {
    display: inline-flex;
    min-width: 0;
    max-width: 100%;
    font-weight: 700;
    white-space: pre;
  }
</style>
