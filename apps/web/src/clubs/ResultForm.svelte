<!-- @component One game's date, players, and their scores or only its winner. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown'
  import { FIRST_DATE, leaderOf, SCORE_RANGE, type OldGame } from '@tenk/protocol'
  import { MAX_PLAYERS } from '@tenk/rules'
  import { untrack, type Snippet } from 'svelte'
  import { parsePoints } from '../rules/choosing/points.ts'
  import { today } from '../ui/dates.ts'
  import Form from '../ui/Form.svelte'
  import { clubWords } from './words/index.ts'

  interface Props {
    /** Who may have played, each under the `name` that a game has for them. */
    people: { name: string; shown: string }[]
    start: OldGame
    /** A `row` of a file may lack a date. A night's `table` has its day and its players, and needs every score. */
    of: 'result' | 'row' | 'table'
    onsave: (game: OldGame & { winner: number }) => unknown
    /** Follows the people. */
    children?: Snippet
  }
  const { people, start, of, onsave, children }: Props = $props()

  const words = $derived(clubWords.result)
  const first = untrack(() => start)
  let date = $state(first.date ?? '')
  let typed = $state(
    first.players
      .filter(({ name }, at) => first.players.findIndex((it) => it.name === name) === at)
      .map(({ name, score }) => ({ name, text: `${score ?? ''}` })),
  )
  /** A winner who was tapped wins whatever the scores, as five of a kind can. Any other follows the scores as they are corrected. */
  let tapped = $state(
    first.winner === leaderOf(first.players) ? undefined : first.players[first.winner ?? -1]?.name,
  )
  let hasTried = $state(false)

  function isScore(text: string): boolean {
    const points = text.trim() === '' ? 0 : (parsePoints(text) ?? NaN)
    return Number.isInteger(points) && points >= SCORE_RANGE.least && points <= SCORE_RANGE.most
  }

  const players = $derived(typed.map(({ name, text }) => ({ name, score: parsePoints(text) })))
  const winner = $derived.by(() => {
    const at = players.findIndex(({ name }) => name === tapped)
    return at >= 0 ? at : leaderOf(players)
  })
  const lack = $derived(players.length < 2 ? words.tooFew : winner === null ? words.noWinner : '')
  const plays = (name: string) => typed.some((it) => it.name === name)

  export function toggle(name: string): void {
    if (plays(name)) typed = typed.filter((it) => it.name !== name)
    else if (typed.length < MAX_PLAYERS) typed.push({ name, text: '' })
  }

  function onsubmit() {
    hasTried = true
    return lack || winner === null ? undefined : onsave({ date: date || null, players, winner })
  }
</script>

<Form action={words.save} {onsubmit}>
  {#if of !== 'table'}
    <label class="row date">
      <span class="label">{words.date}</span>
      <input
        class="input grow"
        type="date"
        min={FIRST_DATE}
        max={today()}
        required={of === 'result'}
        bind:value={date}
      />
    </label>
    <fieldset>
      <legend class="label">{words.who}</legend>
      <div class="people">
        {#each people as { name, shown } (name)}
          <button
            type="button"
            class="button small"
            aria-pressed={plays(name)}
            onclick={() => toggle(name)}
          >
            {shown}
          </button>
        {/each}
        {@render children?.()}
      </div>
    </fieldset>
    {#if typed.length > 0}<p class="note">{words.scores}</p>{/if}{/if}
  {#each typed as player, at (player.name)}
    {const shown = $derived(people.find(({ name }) => name === player.name)?.shown ?? player.name)}
    <div class="row">
      <button
        type="button"
        class="button grow winner"
        aria-label={words.won(shown)}
        aria-pressed={at === winner}
        onclick={() => (tapped = tapped === player.name ? undefined : player.name)}
      >
        <Crown /><span class="clip">{shown}</span>
      </button>
      <input
        class="input score"
        inputmode="numeric"
        required={of === 'table'}
        autocomplete="off"
        aria-label={words.scoreOf(shown)}
        bind:value={player.text}
        {@attach (input) => input.setCustomValidity(isScore(player.text) ? '' : words.badScore)}
      />
    </div>
  {/each}
  {#if hasTried && lack}<p class="note fault" role="alert">{lack}</p>{/if}
</Form>

<style>
  .date {
    flex-wrap: wrap;
  }

  .people {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    margin-top: 0.375rem;
  }

  [aria-pressed='true'] {
    background: var(--text);
    color: var(--ground);
  }

  .winner {
    justify-content: flex-start;
  }

  .winner[aria-pressed='false'] :global(svg) {
    opacity: 0.3;
  }

  .score {
    width: 40%;
    text-align: end;
  }
</style>
