<script lang="ts">
  import { remarkOn } from '../../board/notes.ts'
  import Scores from '../../board/Scores.svelte'
  import { t } from '../../i18n/index.ts'
  import { padWords } from './words/index.ts'
  import AdviceSheet from './AdviceSheet.svelte'
  import { viewOf } from './draft-view.ts'
  import type { Pad } from './pad.svelte.ts'
  import TurnInput from './TurnInput.svelte'
  import { goalOf, isTurn, playerOf, resultOf } from './wording.ts'

  const { pad, showTurns }: { pad: Pad; showTurns: () => void } = $props()

  const { rules, game, lines, names } = $derived(pad)
  const { draft, mode } = $derived(pad.kept)
  let advising = $state(false)

  function remarkFor(player: number): string {
    const last = lines.filter((line) => isTurn(line) && playerOf(line) === player).at(-1)
    const remarks = [last && padWords.last(resultOf(last)), remarkOn(rules, game, player)]
    return remarks.filter(Boolean).join(' · ')
  }

  const rows = $derived(
    names.map((who, player) => {
      const left = game.out.includes(player)
      return {
        who,
        left,
        score: game.scores[player] ?? 0,
        status: left ? t.seat.left : '',
        remark: left ? '' : remarkFor(player),
        hand: player === game.turn ? viewOf(rules, game, draft, mode).hand : undefined,
      }
    }),
  )
</script>

<Scores {rows} target={rules.target} paired showsHand />
<div class="row turn">
  <div class="grow">
    <h1>{t.table.turnOf(pad.nameOf(game.turn))}</h1>
    <p class={['note', { urgent: game.closer !== null }]}>{goalOf(rules, game)}</p>
  </div>
  <button class="button small" onclick={showTurns}>{padWords.turns.open}</button>
</div>
<TurnInput
  {rules}
  {game}
  {draft}
  {mode}
  turnId={lines.length}
  ondraft={(changed) => pad.setDraft(changed)}
  onmode={(chosen) => pad.setMode(chosen)}
  onturn={(turn) => pad.write({ ...turn, player: game.turn })}
>
  {#if mode === 'dice'}
    <button class="button" onclick={() => (advising = true)}>{padWords.advice.title}</button>
  {/if}
</TurnInput>

{#if advising}
  {#key lines.length}<AdviceSheet {pad} onclose={() => (advising = false)} />{/key}
{/if}

<style>
  .turn {
    flex-wrap: wrap;
    margin-top: auto;
    padding-left: 0.375rem;
  }

  .grow {
    flex-basis: 9rem;
  }

  h1 {
    font-size: 1.125rem;
  }

  .urgent {
    color: var(--accent);
    font-weight: 700;
  }
</style>
