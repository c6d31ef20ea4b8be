<!-- @component How the game before the `current` one ended, with the way to its review. -->
<script lang="ts">
  import { api } from '../../../device/api.ts'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { Request } from '../../../ui/request.svelte.ts'
  import { shownNames } from '../../../ui/shown-name.ts'

  const { code, current }: { code: string; current: string } = $props()

  const past = new Request((signal) => api('GET /api/rooms/:code/games', { code, signal }), {
    key: () => current,
  })
  const game = $derived(past.value?.games.find(({ id }) => id !== current))
  const winner = $derived(
    game && shownNames(game.players.map((name) => ({ name })))[game.winner ?? -1],
  )
  const result = $derived.by(() => {
    if (!winner) return t.over.noWinner
    return game?.away.includes(game.winner ?? -1) ? t.over.botFirst : t.moment.win(winner.name)
  })
</script>

{#if !game}
  {sheetWords.slow.lastGameOver}
{:else if game.hasRecord}
  <a href="g/{game.id}">{sheetWords.slow.lastGame(result)}</a>
{:else}
  {sheetWords.slow.lastGame(result)}
{/if}

<style>
  a {
    display: block;
    padding-block: 0.25rem;
    color: var(--accent);
  }
</style>
