<script lang="ts">
  import Avatar from '../../ui/Avatar.svelte'
  import type { ShownName } from '../../ui/shown-name.ts'
  import Name from '../../ui/Name.svelte'
  import { reviewWords } from '../../results/words/index.ts'

  interface Props {
    names: ShownName[]
    player: number
    onpick: (player: number) => void
  }
  const { names, player, onpick }: Props = $props()
</script>

<div class="picker" role="group" aria-label={reviewWords.chart.whose}>
  {#each names as who, at (at)}
    <button aria-pressed={at === player} onclick={() => onpick(at)}>
      <span class="avatar"><Avatar {who} /></span><Name {who} />
    </button>
  {/each}
</div>

<style>
  .picker {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    max-width: 100%;
    padding: 0.3125rem 0.75rem 0.3125rem 0.3125rem;
    border-radius: 2rem;
    background: var(--raised);
    font-size: 0.875rem;
  }

  [aria-pressed='true'] {
    outline: 2px solid var(--text);
    outline-offset: -2px;
  }

  button:focus-visible {
    outline-offset: 2px;
  }

  .avatar {
    font-size: 0.8125rem;
  }
</style>
