<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { takesCommand } from '@tenk/protocol'
  import { MAX_PLAYERS } from '@tenk/rules'
  import { t } from '../i18n/index.ts'
  import { sheetWords } from '../i18n/sheets.ts'
  import { statusOf, type Player } from '../session/players.ts'
  import type { Session } from '../session/session.svelte.ts'
  import Avatar from '../ui/Avatar.svelte'
  import Name from '../ui/Name.svelte'
  import SendButton from '../ui/SendButton.svelte'

  const { session }: { session: Session } = $props()

  const arranges = $derived(session.isHost && !session.playing)
  const addsHere = $derived(
    session.own.length > 0 && !session.noSeat && takesCommand(session.room, 'sit'),
  )
  const addsBot = $derived(arranges && session.seated.length < MAX_PLAYERS)
  const others = $derived(session.own.length > 0 ? session.room.watching : 0)

  function tagsOf(player: Player): string {
    const lent = session.room.host !== session.room.owner
    const level = player.bot && t.seat.levels[player.bot]
    const tags = [
      player === session.host && (lent ? sheetWords.seat.actingHost : sheetWords.seat.host),
      lent && player === session.personOn(session.room.owner) && sheetWords.seat.owner,
      level !== player.typed && level,
      player.bot && t.seat.bot,
      ...statusOf(player, session),
      player.sittingOut
        ? sheetWords.seat.sittingOut
        : session.isWaiting(player) && sheetWords.seat.nextGame,
      player.headStart && sheetWords.seat.hasHeadStart(player.headStart),
      player.missed && sheetWords.slow.missed,
      player.wins > 0 && t.menu.wins(player.wins),
    ]
    return tags.filter(Boolean).join(', ')
  }

  /** Any order, the present one included: leaving that out would make the first seat less likely. */
  function shuffle() {
    const lots = crypto.getRandomValues(new Uint32Array(session.seated.length))
    const drawn = session.seated.map(({ id }, place) => ({ id, lot: lots[place] ?? 0 }))
    const seats = drawn.sort((a, b) => a.lot - b.lot).map(({ id }) => id)
    return session.send({ type: 'arrange', seats })
  }
</script>

{#snippet entry(player: Player)}
  <Avatar who={player} />
  <span class="grow words">
    <Name who={player} />
    <span class="note">{tagsOf(player)}</span>
  </span>
{/snippet}

<div class="row head">
  <h2 class="label">{sheetWords.seat.players(session.seated.length, MAX_PLAYERS)}</h2>
  {#if arranges && session.seated.length > 1}
    <SendButton class="link" onclick={shuffle}>{sheetWords.seat.shuffle}</SendButton>
  {/if}
</div>
<ol aria-label={t.menu.players}>
  {#each session.seated as player (player.id)}
    <li>
      {#if player.own || session.isHost || session.mayCallStandIn(player)}
        <button
          class="row entry"
          onclick={() => (session.sheet = { name: 'seat', seat: player.id })}
        >
          {@render entry(player)}<ChevronRight />
        </button>
      {:else}
        <div class="row entry">{@render entry(player)}</div>
      {/if}
    </li>
  {/each}
</ol>
{#if others > 0}<p class="note">{t.room.watching(others)}</p>{/if}
{#if addsHere || addsBot}
  <div class="split">
    {#if addsHere}
      <button class="button" onclick={() => session.open('addHere')}>
        + {sheetWords.seat.plusHere}
      </button>
    {/if}
    {#if addsBot}
      <button class="button" onclick={() => session.open('addBot')}>
        + {sheetWords.seat.plusBot}
      </button>
    {/if}
  </div>
{/if}

<style>
  .head {
    flex-wrap: wrap;
    min-height: 1.75rem;
    justify-content: space-between;
    row-gap: 0;
    margin-top: -0.375rem;
  }

  .entry {
    width: 100%;
    min-height: 2.625rem;
  }

  .words {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.5rem;
    line-height: 1.2;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .split {
    margin-top: 0.5rem;
  }

  .split > .button {
    flex-basis: auto;
  }
</style>
