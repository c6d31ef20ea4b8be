<!-- @component Past games, newest first, a page at a time. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import type { PastGame } from '@tenk/protocol'
  import { api } from '../device/api.ts'
  import { historyWords } from '../i18n/history.ts'
  import { pick } from '../people/pick.ts'
  import { me } from '../people/profile.svelte.ts'
  import { shownPeople } from '../people/who.svelte.ts'
  import { Action } from '../ui/action.svelte.ts'
  import { announcer } from '../ui/announcer.svelte.ts'
  import Empty from '../ui/Empty.svelte'
  import { Pages } from '../ui/request.svelte.ts'
  import RequestStatus from '../ui/RequestStatus.svelte'
  import SendButton from '../ui/SendButton.svelte'
  import { shownNames } from '../ui/shown-name.ts'
  import GameRow from './GameRow.svelte'

  /** A table's games, or without a `code` those of whoever is using this device. */
  const { code }: { code?: string } = $props()

  const pages = new Pages((query, signal) =>
    code
      ? api('GET /api/rooms/:code/games', { code, query, signal })
      : api('GET /api/me/games', { query: { ...query, person: me.only }, signal }),
  )
  let given = $state.raw<string[]>([])
  const games = $derived(
    pages.all.flatMap((page) => page.games).filter(({ id }) => !given.includes(id)),
  )

  /** Those who have no place in this game, and so may be the one who really played. */
  const outsiders = (game: PastGame) =>
    code || !me.only ? [] : shownPeople().filter(({ person }) => !game.people.includes(person.id))

  async function give(game: PastGame) {
    const { giveAsk, giveWhy, playedBy } = historyWords.games
    const place = game.you.at(-1) ?? 0
    const options = outsiders(game).map((it) => ({ label: it.who.name, value: it }))
    const to = await pick(giveAsk(shownNames(game.players)[place]?.name ?? ''), giveWhy, options)
    if (!to) return
    const body = { place, person: to.person.id }
    await new Action().run(
      () => api('PUT /api/me/games/:id/person', { id: game.id, body }),
      () => {
        if (game.you.length === 1) given = [...given, game.id]
        announcer.show(playedBy(to.who.name))
      },
    )
  }
</script>

{#if games.length > 0}
  <ul class="columns" aria-label={historyWords.games.list}>
    {#each games as game (game.id)}
      <li>
        <GameRow {game} />
        {#if outsiders(game).length > 0}
          <SendButton class="link" onclick={() => give(game)}>{historyWords.games.give}</SendButton>
        {/if}
      </li>
    {/each}
  </ul>
{:else if pages.request.value}
  <Empty icon={Dices} title={historyWords.games.none} />
{/if}
{#if pages.hasMore && !pages.request.failed}
  <button class="button" aria-busy={pages.request.waiting} onclick={pages.more}>
    {historyWords.games.earlier}
  </button>
{:else}
  <RequestStatus request={pages.request} />
{/if}

<style>
  ul {
    gap: var(--gap);
  }

  li > :global(.link) {
    margin-left: 3.5rem;
  }
</style>
