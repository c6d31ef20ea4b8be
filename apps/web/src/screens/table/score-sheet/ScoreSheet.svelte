<script lang="ts">
  import { fetchRecord } from '@tenk/client'
  import type { GameRecord } from '@tenk/rules'
  import { root } from '../../../device/router.svelte.ts'
  import { locale } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import { explain } from '../../../i18n/refusals.ts'
  import { roundsOf } from '../../../results/turns.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Sheet from '../../../ui/Sheet.svelte'

  const { session }: { session: Session } = $props()

  let record = $state.raw<GameRecord>()
  let fault = $state('')

  const game = $derived(session.state.game)
  const players = $derived(game?.seats.map((seat) => session.seat(seat)) ?? [])
  const rounds = $derived(record ? roundsOf(record) : [])

  const id = $derived(game?.id)
  /** Changes as each turn ends or begins, which is when the record is fetched again. */
  const turn = $derived(game?.dice.length && !game.over ? 'under way' : `step ${game?.step}`)

  $effect(() => {
    if (!id || !turn) return undefined
    let wanted = true
    void fetchRecord(root, id).then((found) => {
      if (!wanted) return
      if (found.ok) record = found.value
      fault = found.ok ? '' : explain(found.code)
    })
    return () => (wanted = false)
  })
</script>

<Sheet title={s.menu.sheet} onclose={session.close}>
  {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="paper scrolls" role="group" aria-label={s.menu.sheet} tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col">{s.menu.turn}</th>
          {#each players as player, index (index)}<th scope="col">
              <span class="clip name">{player?.name}</span>
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rounds as round, number (number)}
          <tr>
            <th scope="row">{number + 1}</th>
            {#each { length: players.length }, index (index)}
              {const ended = $derived(round[index])}
              <td>
                {#if ended?.points}
                  <small>+{locale.format.num(ended.points)}</small>
                  <span class="number">{locale.format.num(ended.score)}</span>
                {:else if ended}
                  <small>{s.menu.ended[ended.how]}</small>
                {/if}
              </td>
            {/each}
          </tr>
        {:else}
          <tr><td colspan={players.length + 1}>{record ? s.menu.noTurns : ''}</td></tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{s.menu.tally}</th>
          {#each players as player, index (index)}<td class="number">{player?.wins}</td>{/each}
        </tr>
      </tfoot>
    </table>
  </div>
</Sheet>

<style>
  .paper {
    border-radius: var(--radius);
    background: var(--ivory);
    color: var(--ink);
    outline-color: var(--felt);
  }

  table {
    width: 100%;
    border-spacing: 0;
    text-align: end;
  }

  th,
  td {
    padding: 0.35rem 0.7rem;
    border-bottom: 1px solid #d9d2bd;
    white-space: nowrap;
  }

  th {
    position: sticky;
    top: 0;
    background: #e9e1ca;
    font-size: 0.8125rem;
  }

  th:first-child {
    left: 0;
    width: 1%;
    text-align: center;
  }

  thead th {
    z-index: 1;
    padding-block: 0.6rem;
  }

  tfoot td {
    background: #e9e1ca;
  }

  small {
    color: #5a5a4e;
  }

  /* Four players fit across a phone. */
  @media (max-width: 519px) {
    th,
    td {
      padding-inline: 0.35rem;
    }

    small,
    .name {
      display: block;
    }

    .name {
      max-width: 3.75rem;
      margin-inline-start: auto;
    }
  }
</style>
