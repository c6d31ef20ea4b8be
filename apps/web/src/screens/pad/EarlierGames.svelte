<!-- @component The games that this browser keeps, to go on with or to put into a club later. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { router } from '../../device/router.svelte.ts'
  import { padWords } from './words/index.ts'
  import Unreadable from '../../rules/Unreadable.svelte'
  import { confirm } from '../../ui/question.svelte.ts'
  import { GAMES_KEPT, type KeptGames } from './kept-games.svelte.ts'
  import { isBegun } from './pad-game.ts'
  import { describeGame } from './wording.ts'

  const { games }: { games: KeptGames } = $props()

  const played = $derived(games.all.filter(isBegun))

  function open(id: string) {
    games.open(id)
    router.dropHash()
  }

  async function remove(id: string) {
    if (await confirm(padWords.earlier.confirm)) games.remove(id)
  }
</script>

{#if played.length > 0}
  <section class="panel stack">
    <h2 class="label">{padWords.earlier.title}</h2>
    <ul class="stack">
      {#each played as kept (kept.id)}
        {const { who, about } = $derived(describeGame(kept))}
        <li class="row">
          <button class="grow game" onclick={() => open(kept.id)}>
            <strong>{who}</strong>
            <span class="note">{about}</span>
            {#if games.twinOf(kept)}<span class="note fault">{padWords.twins.title}</span>{/if}
          </button>
          <button
            class="button small"
            aria-label={padWords.earlier.remove(`${who}, ${about}`)}
            onclick={() => remove(kept.id)}
          >
            <X />
          </button>
        </li>
      {/each}
    </ul>
    <p class="note">{padWords.earlier.keptAtMost(GAMES_KEPT)}</p>
  </section>
{/if}
{#if games.unreadable.length > 0}
  <Unreadable text={padWords.earlier.unreadable} forget={() => games.removeUnreadable()} />
{/if}

<style>
  .game {
    display: grid;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
