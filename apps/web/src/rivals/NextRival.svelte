<!-- @component After a game alone against a rival: the next one up for the winner, and else the ladder. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot'
  import { rulesChoiceOf, type BotLevel } from '@tenk/rules'
  import { waitAtNextTable, waitsAt } from '../device/waiting.ts'
  import { NewTable } from '../session/new-table.svelte.ts'
  import NewTableSheets from '../session/new-table/NewTableSheets.svelte'
  import { trueWinner } from '../session/players.ts'
  import type { Session } from '../session/session.svelte.ts'
  import Row from '../ui/Row.svelte'
  import { LEVELS } from '../ui/shown-name.ts'
  import { Ladder, rememberPick } from './ladder.svelte.ts'
  import { rivalOf } from './rival.ts'
  import { rivalWords } from './words/index.ts'

  const { session }: { session: Session } = $props()

  const game = $derived(session.playback.frame?.game)
  const players = $derived(game?.seats.map((seat) => session.seat(seat)) ?? [])
  const own = $derived(players.findIndex((player) => player?.own))
  const rival = $derived(players.length === 2 && own >= 0 ? players[1 - own]?.bot : null)
  const next = $derived(
    rival && game && trueWinner(game) === own ? LEVELS[LEVELS.indexOf(rival) + 1] : undefined,
  )

  const ladder = new Ladder(() => !!rival)
  const newTable = new NewTable()

  /** Whoever waits for a stranger here goes on waiting beside the next rival. */
  let waits = false
  $effect(() => () => waits && waitAtNextTable())

  function play(level: BotLevel) {
    const { code, rules, preset } = session.room
    waits = waitsAt(code)
    rememberPick(level)
    void newTable.against({ level, rules: rulesChoiceOf(rules, preset) })
  }
</script>

{#if next}
  {const { face, name, habit } = $derived(rivalOf(next))}
  <Row
    picture={face}
    title={rivalWords.nextUp(name)}
    note={habit}
    current
    aria-busy={newTable.waiting}
    onclick={() => play(next)}
  />
  <NewTableSheets {newTable} />
{:else if rival}
  {const record = $derived(ladder.recordAgainst(rival))}
  <Row
    href="computer"
    icon={Bot}
    title={rivalWords.another}
    note={record && `${rivalOf(rival).name} · ${rivalWords.record(record.wins, record.losses)}`}
  />
{/if}
