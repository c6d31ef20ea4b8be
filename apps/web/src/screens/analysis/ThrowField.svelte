<!-- @component The dice of a throw. A face is tapped to add it, and a die to take it away. -->
<script lang="ts">
  import { FACES } from '@tenk/rules'
  import { positionWords } from '../../teaching/words/index.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import Faces from '../../ui/Faces.svelte'

  interface Props {
    dice: number[]
    most: number
    onchange: (dice: number[]) => void
  }
  const { dice, most, onchange }: Props = $props()

  let clear: HTMLElement

  function change(next: number[]) {
    onchange(next)
    announcer.announce(`${positionWords.analysis.thrown}: ${next.join(', ')}`)
  }

  function add(face: number) {
    if (dice.length < most) change([...dice, face])
    else announcer.show(positionWords.analysis.full(most))
  }

  function remove(at: number) {
    // The last button goes, and the focus must not go with it.
    if (at === dice.length - 1) clear.focus()
    change(dice.filter((_, each) => each !== at))
  }
</script>

<fieldset class="stack" data-fast>
  <legend class="note">{positionWords.analysis.thrown}</legend>
  <div class="thrown">
    {#each dice as face, at (at)}
      <button
        type="button"
        aria-label={positionWords.analysis.remove(face)}
        onclick={() => remove(at)}
      >
        <Faces faces={[face]} />
      </button>
    {/each}
    <button type="button" class="button small" bind:this={clear} onclick={() => change([])}>
      {positionWords.analysis.clear}
    </button>
  </div>
  <div class="faces">
    {#each FACES as face (face)}
      <button
        type="button"
        class="button"
        aria-label={positionWords.analysis.add(face)}
        onclick={() => add(face)}
      >
        +{face}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem;
  }

  .thrown {
    min-height: 2.5rem;
    margin-top: 0.375rem;
  }

  .thrown button:not(.button) {
    font-size: 1.625rem;
    line-height: 1;
  }

  .thrown .button {
    margin-left: auto;
  }

  .faces .button {
    flex: 1;
    padding-inline: 0.375rem;
  }
</style>
