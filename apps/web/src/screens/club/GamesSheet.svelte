<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { api } from '../../device/api.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import Empty from '../../ui/Empty.svelte'
  import { Pages } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import GameRow from './GameRow.svelte'
  import type { OpenClub } from './open-club.svelte.ts'

  const { club }: { club: OpenClub } = $props()

  const pages = new Pages((query, signal) =>
    api('GET /api/clubs/:code/games', { code: club.code, query, signal }),
  )
  let takenOut = $state<string[]>([])
  const games = $derived(
    pages.all.flatMap((page) => page.games).filter(({ id }) => !takenOut.includes(id)),
  )
</script>

<Sheet title={clubWords.games.all} onclose={club.close}>
  {#if games.length > 0}
    <ul class="panel" aria-label={clubWords.games.all}>
      {#each games as game (game.id)}
        <li><GameRow {club} {game} ontakenout={() => takenOut.push(game.id)} /></li>
      {/each}
    </ul>
  {:else if pages.request.value}
    <Empty icon={Dices} title={clubWords.games.none} />
  {/if}
  {#if pages.hasMore && !pages.request.failed}
    <button class="button" aria-busy={pages.request.waiting} onclick={pages.more}>
      {clubWords.games.more}
    </button>
  {:else}
    <RequestStatus request={pages.request} />
  {/if}
</Sheet>

<style>
  li + li {
    border-top: 1px solid var(--raised);
  }
</style>
