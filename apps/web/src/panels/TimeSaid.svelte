<script lang="ts">
  import { timeSaid } from '../session/times.ts'

  const { at }: { at: string } = $props()
</script>

<time datetime={at}>{timeSaid(at)}</time>

<style>
  time {
    margin-inline-start: 0.4em;
    color: var(--muted);
    font-size: 0.8em;
    white-space: nowrap;
  }
</style>
