<!-- @component Takes an earlier turn again, and then says what that changed. -->
<script lang="ts">
  import type { PadTurn } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { padWords } from './words/index.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import Sheet from '../../ui/Sheet.svelte'
  import { draftOf } from './draft-view.ts'
  import { EMPTY_DRAFT, type Mode } from './pad-game.ts'
  import type { Pad } from './pad.svelte.ts'
  import TurnInput from './TurnInput.svelte'
  import { playerOf, resultOf, turnNumber } from './wording.ts'

  const { pad, at, onclose }: { pad: Pad; at: number; onclose: () => void } = $props()

  const { lines, rules, kept } = untrack(() => pad)
  const line = untrack(() => lines[at])
  const written = line?.entry
  const turn = written && ('kept' in written || 'points' in written) ? written : undefined
  const usualMode = turn?.type === 'bank' ? 'dice' : kept.mode

  let draft = $state.raw(line && turn ? draftOf(rules, line.before, turn) : EMPTY_DRAFT)
  let mode = $state<Mode>(turn?.type === 'points' ? 'points' : usualMode)
  let changes = $state.raw<string[] | null>(null)

  const upToHere = ({ entries }: typeof kept) => JSON.stringify(entries.slice(0, at + 1))

  function correct(corrected: PadTurn, player: number) {
    const isCurrent = upToHere(pad.kept) === upToHere(kept)
    if (!isCurrent) announcer.show(padWords.changedElsewhere)
    changes = isCurrent ? pad.correct(at, { ...corrected, player }) : null
    if (!changes) onclose()
  }

  function undo() {
    pad.undo()
    onclose()
  }
</script>

{#if changes}
  <Sheet title={padWords.changes.title} {onclose}>
    <ul class="panel stack">
      {#each changes as change, place (place)}<li>{change}</li>{/each}
    </ul>
    {#snippet footer()}
      <div class="split">
        <button class="button" onclick={undo}>{padWords.undo}</button>
        <button class="button primary" data-focus onclick={onclose}>{padWords.changes.keep}</button>
      </div>
    {/snippet}
  </Sheet>
{:else if line}
  {const player = playerOf(line)}
  <Sheet title={padWords.turnOf(pad.nameOf(player), turnNumber(lines, at))} {onclose}>
    <p class="note">{padWords.turns.enterAgain(resultOf(line))}</p>
    <TurnInput
      {rules}
      game={line.before}
      {draft}
      {mode}
      turnId={at}
      ondraft={(changed) => (draft = changed)}
      onmode={(chosen) => (mode = chosen)}
      onturn={(corrected) => correct(corrected, player)}
    />
  </Sheet>
{/if}
