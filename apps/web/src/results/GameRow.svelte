<!-- @component One past game: who won, when, by which rules, and the way to its review. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days'
  import Dices from '@lucide/svelte/icons/dices'
  import type { PastGame } from '@tenk/protocol'
  import { madeUpName, presetOf } from '@tenk/rules'
  import { historyWords } from '../i18n/history.ts'
  import { t } from '../i18n/index.ts'
  import { me } from '../people/profile.svelte.ts'
  import { titleOf } from '../rules/wording.ts'
  import Avatar from '../ui/Avatar.svelte'
  import { dayOf } from '../ui/dates.ts'
  import Row from '../ui/Row.svelte'
  import { shownNames, withScore } from '../ui/shown-name.ts'

  const { game }: { game: PastGame } = $props()

  const names = $derived(shownNames(game.players))
  /** Someone who has given no name is stored as "Player 1". */
  const isNamelessReader = (at: number) =>
    game.you.length === 1 &&
    game.you[0] === at &&
    madeUpName(game.players[at] ?? '')?.kind === 'player'
  const winner = $derived(names[game.winner ?? -1])
  const scores = $derived(
    names.map(({ name }, at) =>
      withScore(isNamelessReader(at) ? t.map.you : name, game.scores[at]),
    ),
  )
  /** A daily game is judged by its turns, since all who finish have much the same score. */
  const outcome = $derived.by(() => {
    if (game.kind !== 'daily') return scores.join(' · ')
    return game.turns === undefined
      ? historyWords.games.unfinished
      : historyWords.home.todayDone(game.turns)
  })
  const away = $derived(game.away.flatMap((at) => names[at]?.name ?? []))
  const href = $derived(game.date ? `daily/${game.date}` : game.hasRecord && `g/${game.id}`)

  const title = $derived.by(() => {
    if (game.kind === 'daily') return historyWords.games.daily
    if (!winner) return historyWords.games.noWinner
    if (names.length === 1) return historyWords.games.alone
    if (game.away.includes(game.winner ?? -1)) return historyWords.games.standInWon(winner.name)
    // A table's list marks all of this player's people as `you`.
    const ownWin = me.person
      ? game.people[game.winner ?? -1] === me.person.id
      : game.you.length === 1 && game.you[0] === game.winner
    return ownWin ? historyWords.games.youWon : historyWords.games.won(winner.name)
  })

  const rules = $derived.by(() => {
    const { rules, kind } = game
    if (kind === 'daily') return []
    if (!rules) return [historyWords.games.realDice]
    const preset = game.preset ?? presetOf(rules)
    return [preset ? titleOf(rules, preset) : t.rules.house, t.rules.summary.target(rules.target)]
  })
  /** A daily game belongs to its date, wherever it was played. */
  const when = $derived(game.date ? `${game.date}T12:00` : game.endedAt)
  const lines = $derived([
    [dayOf(when), ...rules].join(' · '),
    outcome,
    ...(away.length > 0 ? [historyWords.games.away(away)] : []),
  ])
</script>

{#snippet avatar()}{#if winner}<Avatar who={winner} />{/if}{/snippet}

<div>
  <Row
    href={href || undefined}
    icon={game.kind === 'daily' ? CalendarDays : Dices}
    picture={winner && game.kind !== 'daily' ? avatar : undefined}
    {title}
    note={lines.join('\n')}
  />
</div>

<style>
  div :global(.note) {
    white-space: pre-line;
  }
</style>
