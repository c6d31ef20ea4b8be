<!-- @component Takes one turn, as dice or as points: the turn in play, or one that is being corrected. -->
<script lang="ts">
  import type { Game, PadTurn, RuleSet } from '@tenk/rules'
  import { tick, type Snippet } from 'svelte'
  import { t } from '../../i18n/index.ts'
  import { padWords } from './words/index.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import Choice from '../../ui/Choice.svelte'
  import { confirm } from '../../ui/question.svelte.ts'
  import Sheet from '../../ui/Sheet.svelte'
  import DiceKeys from './DiceKeys.svelte'
  import DigitKeys from './DigitKeys.svelte'
  import { positionOf, viewOf, withoutLast } from './draft-view.ts'
  import { pressKey } from './keys.ts'
  import { hasDice, MODES, type Draft, type Mode } from './pad-game.ts'
  import Tray from './Tray.svelte'
  import TurnButtons from './TurnButtons.svelte'

  interface Props {
    rules: RuleSet
    /** At the start of the turn. */
    game: Game
    draft: Draft
    mode: Mode
    /** Changes with each new turn, so that a double tap cannot end two. */
    turnId: number
    ondraft: (draft: Draft) => void
    onmode: (mode: Mode) => void
    onturn: (turn: PadTurn) => void
    /** Goes beside the choice of dice or points. */
    children?: Snippet
  }
  const { rules, game, draft, mode, turnId, ondraft, onmode, onturn, children }: Props = $props()

  const MAX_TYPED_LENGTH = 9

  const view = $derived(viewOf(rules, game, draft, mode))
  let root = $state<HTMLElement>()
  /** The turn for which the players are asked what kind of bust it was. */
  let askedFor = $state<number | null>(null)

  function tap(face: number) {
    const inPlay = positionOf(rules, game, draft).dice.length
    if (draft.faces.length >= inPlay) return announcer.show(padWords.tooMany(inPlay))
    ondraft({ ...draft, faces: [...draft.faces, face] })
  }

  function type(text: string) {
    const typed = text.slice(0, MAX_TYPED_LENGTH)
    if (typed !== draft.typed) ondraft({ ...draft, typed })
  }

  function takeOver() {
    if (game.offer && !hasDice(draft)) ondraft({ ...draft, takeOver: true })
  }

  function erase() {
    if (hasDice(draft)) ondraft(withoutLast(draft))
  }

  /** The next turn has new buttons, so the focus is handed on to its Bank. */
  async function end(turn: PadTurn) {
    const [area, focused] = [root, document.activeElement]
    onturn(turn)
    await tick()
    if (!focused?.isConnected) area?.querySelector<HTMLElement>('[aria-keyshortcuts=B]')?.focus()
  }

  function bust(blank: boolean) {
    askedFor = null
    void end({ ...view.bust.turn, ...(blank && { blank }) })
  }

  async function press(move: 'bust' | 'roll' | 'bank') {
    const { roll, bank, note } = view
    if (move === 'bust' && !view.bust.asks) return bust(false)
    if (move === 'bust') return void (askedFor = turnId)
    if (move === 'roll') return roll?.draft ? ondraft(roll.draft) : announcer.show(note)
    if (!bank.turn) return announcer.show(bank.detail || note)
    const asked = turnId
    if (bank.stops && !((await confirm(t.table.stop)) && asked === turnId)) return
    await end(bank.turn)
  }

  function onkeydown(event: KeyboardEvent) {
    const { typed } = draft
    const actions =
      mode === 'dice'
        ? { digit: (n: number) => n >= 1 && n <= 6 && tap(n), erase, takeOver }
        : { digit: (n: number) => type(`${typed}${n}`), erase: () => type(typed.slice(0, -1)) }
    if (root) pressKey(event, root, { ...actions, press })
  }
</script>

<svelte:window {onkeydown} />

<div class="input-area stack" bind:this={root}>
  <div class="row modes">
    <div class="grow">
      <Choice
        label={padWords.enterBy}
        options={MODES}
        chosen={mode}
        nameOf={(each) => padWords.modes[each]}
        onchange={onmode}
      />
    </div>
    {@render children?.()}
  </div>
  {#if mode === 'dice'}
    <Tray
      {draft}
      hand={view.hand}
      offered={game.offer?.hand}
      ontakeover={takeOver}
      onerase={erase}
    />
  {:else}
    <input
      class="input number"
      inputmode="none"
      autocomplete="off"
      maxlength={MAX_TYPED_LENGTH}
      aria-label={padWords.pointsOfTurn}
      aria-invalid={view.wrong}
      placeholder="0"
      value={draft.typed}
      oninput={({ currentTarget }) => type(currentTarget.value)}
    />
  {/if}
  <p class={['note', { fault: view.wrong }]} role="status">{view.note}</p>
  {#if mode === 'dice'}<DiceKeys ontap={tap} />
  {:else}<DigitKeys typed={draft.typed} ontype={type} />{/if}
  {#key turnId}<TurnButtons {view} onpress={press} />{/key}
</div>

{#if askedFor === turnId}
  <Sheet title={padWords.blank.title} bare onclose={() => (askedFor = null)}>
    <p>{padWords.blank.detail(rules.dice)}</p>
    {#snippet footer()}
      <div class="split">
        <button class="button" data-focus onclick={() => bust(false)}>{t.app.no}</button>
        <button class="button primary" onclick={() => bust(true)}>{padWords.blank.yes}</button>
      </div>
    {/snippet}
  </Sheet>
{/if}

<style>
  .input-area {
    flex: none;
    gap: min(0.5rem, 1vh);
  }

  .modes {
    flex-wrap: wrap;
    gap: 0.375rem;
  }

  .modes .grow {
    min-width: fit-content;
  }

  input {
    width: 100%;
    min-height: 3rem;
    font-size: 1.5rem;
    text-align: end;
  }

  .note {
    min-height: 1.2em;
    line-height: 1.2;
    text-align: center;
  }
</style>
