<!-- @component One of the club's games: who won and when, with the way to its review. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import type { ClubGame } from '@tenk/protocol'
  import { api } from '../../device/api.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import { locale } from '../../i18n/index.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import { dayOf } from '../../ui/dates.ts'
  import { confirm } from '../../ui/question.svelte.ts'
  import Row from '../../ui/Row.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import { shownNames, withScore } from '../../ui/shown-name.ts'
  import type { OpenClub } from './open-club.svelte.ts'

  interface Props {
    club: OpenClub
    game: ClubGame
    /** With this the row shows every score, and what can be done about the game. */
    ontakenout?: () => void
  }
  const { club, game, ontakenout }: Props = $props()

  const names = $derived(
    shownNames(game.players).map((who, at) => club.member(game.members[at])?.who ?? who),
  )
  const winner = $derived(names[game.winner ?? -1])
  /** Pages of games are not read again, so a change made here is kept here. */
  let leftOut = $derived(game.leftOut)
  const away = $derived(game.away.flatMap((player) => names[player]?.name ?? []))
  const wouldCount = $derived(
    winner !== undefined && new Set(game.members.filter(Boolean)).size >= 2,
  )
  const about = $derived([
    game.realDice ? clubWords.games.realDice : clubWords.games.players(names.length),
    ...(away.length > 0 ? [clubWords.games.away(locale.format.list(away))] : []),
    ...(leftOut
      ? [
          game.headStart
            ? `${clubWords.games.headStart} · ${clubWords.games.uncounted}`
            : clubWords.games.leftOut,
        ]
      : winner && !wouldCount
        ? [clubWords.games.uncounted]
        : []),
  ])
  const scores = $derived(names.map(({ name }, at) => withScore(name, game.scores[at])))

  const which = $derived({ code: club.code, id: game.id })

  async function toggle() {
    const body = { leftOut: !leftOut }
    const send = () => api('PATCH /api/clubs/:code/games/:id', { ...which, body })
    if (await club.action.run(send, club.refresh)) leftOut = body.leftOut
  }

  async function takeOut() {
    if (!(await confirm(clubWords.games.takeOut))) return
    const send = () => api('DELETE /api/clubs/:code/real-dice/:id', which)
    if (await club.action.run(send, club.refresh)) ontakenout?.()
  }
</script>

{#snippet avatar()}{#if winner}<Avatar who={winner} />{/if}{/snippet}

<Row
  href={game.hasRecord ? `g/${game.id}` : undefined}
  icon={Dices}
  picture={winner && avatar}
  title={winner ? clubWords.games.won(winner.name) : clubWords.games.noWinner}
  note={[dayOf(game.endedAt), ...about].join(' · ')}
/>
{#if ontakenout}
  <p class="note">{scores.join(' · ')}</p>
  <div class="actions">
    {#if club.view.organiser && (wouldCount || leftOut)}
      <SendButton class="link" onclick={toggle}>
        {leftOut ? clubWords.games.putBack : clubWords.games.leaveOut}
      </SendButton>
    {/if}
    {#if game.removable}
      <SendButton class="link" onclick={takeOut}>{clubWords.games.takeOut.yes}</SendButton>
    {/if}
  </div>
{/if}

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    column-gap: 0.75rem;
    font-size: 0.875rem;
  }

  .note {
    padding-left: 2.5rem;
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }
</style>
