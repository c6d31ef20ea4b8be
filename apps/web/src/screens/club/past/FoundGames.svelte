<!-- @component The games that were found in a file, as a sheet to hold against one's own. -->
<script lang="ts">
  import type { DateOrder, OldGame } from '@tenk/protocol'
  import { clubWords } from '../../../clubs/words/index.ts'
  import { locale, t } from '../../../i18n/index.ts'
  import Card from '../../../ui/Card.svelte'
  import { dayOf } from '../../../ui/dates.ts'
  import { isolate } from '../../../ui/shown-name.ts'
  import { pastWords } from './words/index.ts'

  interface Props {
    games: OldGame[]
    name: string
    order: DateOrder | null
    onorder: (order: DateOrder) => unknown
  }
  const { games, name, order, onorder }: Props = $props()

  const MORE = 50
  let count = $state(4)

  const words = $derived(pastWords.preview)
  const shown = $derived(games.slice(0, count))
  const players = $derived([...new Set(shown.flatMap((game) => game.players.map((it) => it.name)))])
  const years = $derived(games.flatMap(({ date }) => date?.slice(0, 4) ?? []).sort())
  const [from = '', to = ''] = $derived([years[0], years.at(-1)])
  const undated = $derived(games.length - years.length)
  const other = $derived(order === 'dmy' ? 'mdy' : 'dmy')
</script>

<Card>
  <div>
    <h2>
      {[words.games(games.length), from === to ? from : words.years(from, to)]
        .filter(Boolean)
        .join(', ')}
    </h2>
    <p class="note">
      {[isolate(name), order && words.readAs(words[order]), undated > 0 && words.undated(undated)]
        .filter(Boolean)
        .join(' · ')}
    </p>
  </div>
  {#if games.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="sheet" tabindex="0" role="group" aria-label={words.games(games.length)}>
      <table>
        <thead class="note">
          <tr>
            <th scope="col">{clubWords.result.date}</th>
            {#each players as player (player)}<th scope="col"><bdi>{player}</bdi></th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each shown as game (game)}
            <tr>
              <th scope="row">{game.date ? dayOf(`${game.date}T12:00`, 'short') : t.app.noDate}</th>
              {#each players as player (player)}
                {const at = $derived(game.players.findIndex((it) => it.name === player))}
                {const score = $derived(game.players[at]?.score)}
                <td class={{ won: at === game.winner }}>
                  {score === undefined ? '–' : score === null ? '?' : locale.format.num(score)}
                  {#if at === game.winner}<span class="unseen">
                      {clubWords.result.won(player)}
                    </span>{/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  <div class="row links">
    {#if count < games.length}<button class="link" onclick={() => (count += MORE)}>
        {words.more}
      </button>{/if}
    {#if order}<button class="link" onclick={() => onorder(other)}>
        {words.readOtherwise(words[other])}
      </button>{/if}
  </div>
</Card>

<style>
  h2 {
    font-size: 1.0625rem;
  }

  .sheet {
    position: relative;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.1875rem 0 0.1875rem 0.625rem;
    font-weight: inherit;
    text-align: end;
  }

  th:first-child {
    padding-left: 0;
    text-align: start;
  }

  .won {
    color: var(--accent);
    font-weight: 800;
  }

  .links {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 0;
  }
</style>
