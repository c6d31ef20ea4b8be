<!-- @component What a seat's player, or the host, can do with it. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { takesCommand } from '@tenk/protocol'
  import { tidyText } from '@tenk/rules'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { me } from '../../../people/profile.svelte.ts'
  import { switchTo, whoIs } from '../../../people/who.svelte.ts'
  import type { Player } from '../../../session/players.ts'
  import { unseat } from '../../../session/seat-actions.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Form from '../../../ui/Form.svelte'
  import NameField from '../../../ui/NameField.svelte'
  import SendButton from '../../../ui/SendButton.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import SeatOrder from './SeatOrder.svelte'

  const { session, player }: { session: Session; player: Player } = $props()

  const seat = $derived(player.id)
  const waiting = $derived(session.isWaiting(player))
  const maySitOut = $derived(
    player.own || session.outranks(player.device) || (session.isHost && !player.present),
  )
  let name = $state(untrack(() => player.typed))

  /** The sheet may be closed or show another seat before the person's new name is saved. */
  async function sendName(renamed: Player, name: string): Promise<boolean> {
    const seat = renamed.id
    if (!renamed.own || name === '') return session.send({ type: 'rename', seat, name })
    // Someone who has only just sat down may not be in the profile yet.
    if (!me.personAt(renamed)) await me.ask('GET /api/me/profile')
    const was = me.personAt(renamed)
    const sitter = await whoIs(name, was)
    if (!sitter) return false
    if (was === me.person && session.own.length === 1) switchTo({ id: sitter.person, name })
    return session.send({ type: 'rename', seat, ...sitter })
  }

  function rename() {
    // Sending a made-up name as it is shown would fix it in this reader's language.
    if (name === player.typed) return session.back()
    return session.closeAfter(sendName(player, tidyText(name)), session.back)
  }

  const sitOut = () =>
    session.closeAfter(
      session.send({ type: 'sitOut', seat, out: !player.sittingOut }),
      session.back,
    )
</script>

{#snippet command(type: 'dealIn' | 'standIn' | 'handOver', label: string)}
  <SendButton onclick={() => session.closeAfter(session.send({ type, seat }))}>{label}</SendButton>
{/snippet}

<Sheet title={player.name} onclose={session.close}>
  {#if player.own || (player.bot && session.isHost)}
    <div class="panel">
      <Form action={sheetWords.seat.rename} onsubmit={rename}>
        <NameField label={sheetWords.seat.name} focus={false} bind:value={name} />
      </Form>
    </div>
  {/if}
  {#if session.isHost && !session.playing && session.seated.length > 1}
    <SeatOrder {session} {seat} />
  {/if}
  {#if session.isHost && waiting && session.state.game?.closer === undefined}
    {@render command('dealIn', sheetWords.seat.dealIn)}
  {/if}
  {#if maySitOut && takesCommand(session.room, 'sitOut')}
    <SendButton onclick={sitOut}>
      {player.sittingOut ? sheetWords.seat.sitIn : sheetWords.seat.sitOut}
    </SendButton>
  {/if}
  {#if player.own}
    {#if session.mayCallStandIn(player) && !player.standIn}
      {@render command('standIn', sheetWords.seat.rest)}
    {/if}
    <a class="button" href="me">{sheetWords.seat.look}</a>
    <button class="button" onclick={() => (session.sheet = { name: 'continue', seat })}>
      {t.who.continue}
    </button>
  {:else if session.isHost && player === session.personOn(player.device)}
    {@render command('handOver', sheetWords.seat.makeHost)}
  {/if}
  {#if !player.own && session.mayCallStandIn(player)}
    {@render command('standIn', sheetWords.notices.callStandIn)}
  {/if}
  {#if player.own || session.outranks(player.device)}
    <SendButton class="button danger" onclick={() => unseat(session, player)}>
      {player.own ? sheetWords.menu.quit : sheetWords.seat.remove(player.name).yes}
    </SendButton>
  {:else if session.isHost && player.device !== session.room.owner}
    <p class="note">{sheetWords.seat.cameFirst(player.name)}</p>
  {/if}
</Sheet>
