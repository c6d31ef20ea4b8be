<!-- @component The games that this browser keeps, to go on with or to put into a club later. -->
<script lang="ts">
  import { router } from '../../device/router.svelte.ts'
  import { locale, t } from '../../i18n/index.ts'
  import { p } from '../../i18n/pad.ts'
  import Icon from '../../ui/Icon.svelte'
  import { confirm } from '../../ui/question.svelte.ts'
  import { shownNames } from '../../ui/shown-name.ts'
  import { GAMES_KEPT, type KeptGames } from './kept-games.svelte.ts'
  import type { PadGame } from './pad-game.ts'
  import { scoreOfGame } from './pad.svelte.ts'

  const { games }: { games: KeptGames } = $props()

  const played = $derived(games.all.filter(({ entries }) => entries.length > 0))

  function describe(kept: PadGame) {
    const { over, winner, scores } = scoreOfGame(kept).game
    const names = shownNames(kept.names.slice(0, scores.length)).map(({ name }) => name)
    const result = winner === null ? t.over.noWinner : t.moment.win(names[winner] ?? '')
    const date = new Date(kept.playedAt).toLocaleDateString(locale.language, {
      dateStyle: 'medium',
    })
    const about = [date, over ? result : p.earlier.unfinished, kept.club?.name]
    return { who: locale.format.list(names), about: about.filter(Boolean).join(' · ') }
  }

  function open(id: string) {
    games.open(id)
    router.dropHash()
  }

  async function remove(id: string) {
    if (await confirm(p.earlier.confirm)) games.remove(id)
  }
</script>

{#if played.length > 0}
  <section class="panel stack">
    <h2 class="label">{p.earlier.title}</h2>
    <ul class="stack">
      {#each played as kept (kept.id)}
        {const { who, about } = $derived(describe(kept))}
        <li class="row">
          <button class="grow game" onclick={() => open(kept.id)}>
            <strong>{who}</strong>
            <span class="note">{about}</span>
          </button>
          <button
            class="button small"
            aria-label={p.earlier.remove(`${who}, ${about}`)}
            onclick={() => remove(kept.id)}
          >
            <Icon name="close" />
          </button>
        </li>
      {/each}
    </ul>
    <p class="note">{p.earlier.keptAtMost(GAMES_KEPT)}</p>
  </section>
{/if}

<style>
  .game {
    display: grid;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
