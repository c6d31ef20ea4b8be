<script lang="ts">
  import type { GameView } from '@tenk/protocol'
  import { locale, t } from '../i18n/index.ts'
  import { s } from '../i18n/sheets.ts'
  import type { Session } from '../session/session.svelte.ts'
  import Avatar from '../ui/Avatar.svelte'
  import Name from '../ui/Name.svelte'

  const { session, game }: { session: Session; game: GameView } = $props()

  const ranked = $derived(
    game.scores
      .flatMap((score, index) => {
        const player = session.player(game, index)
        const tier = index === game.winner ? 0 : player?.left ? 2 : 1
        return player ? [{ player, score, tier }] : []
      })
      .sort((a, b) => a.tier - b.tier || b.score - a.score),
  )

  /** Equal scores share a place. */
  const placeOf = (tier: number, score: number) =>
    1 + ranked.findIndex((each) => each.tier === tier && each.score === score)
</script>

<ol class="panel" aria-label={s.over.standings}>
  {#each ranked as { player, score, tier } (player.id)}
    <li class={['row', { winner: tier === 0 }]}>
      <span class="place number">{placeOf(tier, score)}</span>
      <Avatar who={player} />
      <Name who={player} />
      <span class="tally">
        {player.left ? t.seat.left : player.wins > 0 ? t.menu.wins(player.wins) : ''}
      </span>
      <span class="number score">{locale.format.num(score)}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0.5em 0.875em 0.5em 0.5em;
  }

  li {
    gap: 0.5em;
    min-height: 2.5em;
  }

  .place {
    flex: none;
    width: 1.3em;
    color: var(--muted);
    text-align: center;
  }

  .tally {
    flex: 1;
    color: var(--muted);
    font-size: 0.8125em;
    white-space: nowrap;
  }

  .score {
    font-size: 1.125em;
  }

  .winner .number {
    color: var(--brass);
  }
</style>
