<script lang="ts">
  import { t } from '../../i18n/index.ts'
  import { padWords } from './words/index.ts'
  import FinalScores from '../../results/FinalScores.svelte'
  import ClubEntry from './ClubEntry.svelte'
  import NightEntry from './NightEntry.svelte'
  import type { Pad } from './pad.svelte.ts'

  const { pad, showTurns }: { pad: Pad; showTurns: () => void } = $props()

  const { game, names, kept } = $derived(pad)
  const isSettled = $derived(!pad.games.twinOf(kept))
  const players = $derived(
    names.map((who, player) => ({
      who,
      score: game.scores[player] ?? 0,
      won: player === game.winner,
      left: game.out.includes(player),
    })),
  )

  /** With those who are still at the table. The next in order begins. */
  function playAgain() {
    const stays = (_: unknown, player: number) => !game.out.includes(player)
    const staying = kept.names.slice(0, names.length).filter(stays)
    const passed = names.slice(0, kept.starter + 1).filter(stays).length
    if (staying.length > 0) void pad.games.start(kept.choice, staying, passed % staying.length)
    else void pad.games.start(kept.choice, kept.names)
  }
</script>

<div class="scrolls stack">
  <h1 tabindex="-1" {@attach (heading) => heading.focus()}>
    {game.winner === null ? t.over.noWinner : t.moment.win(pad.nameOf(game.winner))}
  </h1>
  <FinalScores label={t.table.scores} {players} />
  {#if kept.night && isSettled}<NightEntry {pad} night={kept.night} />{/if}
  <button class="button" onclick={showTurns}>{padWords.turns.title}</button>
  {#if !kept.night && isSettled && game.winner !== null && names.length > 1}
    <ClubEntry {pad} winner={game.winner} />
  {/if}
</div>
<div class="split next">
  {#if kept.night}
    <a class="button big primary" href="night/{kept.night.club}">{padWords.night.back}</a>
  {:else}
    <a class="button big" href="pad#new">{padWords.menu.newGame}</a>
    <button class="button big primary" onclick={playAgain}>{padWords.playAgain}</button>
  {/if}
</div>

<style>
  h1 {
    padding: 0.75rem 0 0.25rem;
    color: var(--accent);
    font-size: min(2.25rem, 11vw);
    text-align: center;
  }

  .next {
    margin-top: auto;
  }

  a.big:not(.primary) {
    font-size: 1rem;
  }
</style>
