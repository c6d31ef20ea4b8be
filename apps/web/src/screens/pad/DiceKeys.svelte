<!-- @component One key for each face. -->
<script lang="ts">
  import { FACES } from '@tenk/rules'
  import { padWords } from './words/index.ts'
  import Die from '../../ui/Die.svelte'

  const { ontap }: { ontap: (face: number) => void } = $props()
</script>

<div role="group" aria-label={padWords.faces} data-fast>
  {#each FACES as face (face)}
    <button aria-label={String(face)} aria-keyshortcuts={String(face)} onclick={() => ontap(face)}>
      <Die {face} />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    font-size: clamp(44px, 9.6vh, min(5rem, 22vw));
  }

  button {
    display: grid;
    place-content: center;
    padding: 0.05em 0 0.13em;
    border-radius: 0.25em;
    outline-offset: -3px;
  }

  button:active {
    transform: translateY(2px);
  }
</style>
