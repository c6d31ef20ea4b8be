<!-- @component What a seat's player, or the host, can do with it. -->
<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair'
  import Bot from '@lucide/svelte/icons/bot'
  import Crown from '@lucide/svelte/icons/crown'
  import LogIn from '@lucide/svelte/icons/log-in'
  import LogOut from '@lucide/svelte/icons/log-out'
  import MonitorSmartphone from '@lucide/svelte/icons/monitor-smartphone'
  import Smile from '@lucide/svelte/icons/smile'
  import { untrack } from 'svelte'
  import { takesCommand } from '@tenk/protocol'
  import { tidyText } from '@tenk/rules'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { me } from '../../../people/profile.svelte.ts'
  import { switchTo, whoIs } from '../../../people/who.svelte.ts'
  import type { Player } from '../../../session/players.ts'
  import { checkNameIsFree, unseat } from '../../../session/seat-actions.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Form from '../../../ui/Form.svelte'
  import NameField from '../../../ui/NameField.svelte'
  import Row from '../../../ui/Row.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import HeadStart from './HeadStart.svelte'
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
    if (!checkNameIsFree(session, name, seat)) return false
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

{#snippet command(type: 'dealIn' | 'standIn' | 'handOver', icon: typeof Bot, title: string)}
  <Row {icon} {title} onclick={() => session.closeAfter(session.send({ type, seat }))} />
{/snippet}

<Sheet title={player.isYou ? player.typed : player.name} onclose={session.close}>
  {#if player.own ? takesCommand(session.room, 'rename') : player.bot && session.isHost}
    <div class="panel">
      <Form action={sheetWords.seat.rename} onsubmit={rename}>
        <NameField label={sheetWords.seat.name} focus={false} bind:value={name} />
      </Form>
    </div>
  {/if}
  {#if session.isHost}<HeadStart {session} {player} />{/if}
  {#if session.isHost && !session.playing && session.seated.length > 1}
    <SeatOrder {session} {seat} />
  {/if}
  {#if session.isHost && waiting && session.state.game?.closer === undefined}
    {@render command('dealIn', LogIn, sheetWords.seat.dealIn)}
  {/if}
  {#if maySitOut && takesCommand(session.room, 'sitOut')}
    <Row
      icon={Armchair}
      title={player.sittingOut ? sheetWords.seat.sitIn : sheetWords.seat.sitOut}
      onclick={sitOut}
    />
  {/if}
  {#if player.own}
    {#if session.mayCallStandIn(player) && !player.standIn}
      {@render command('standIn', Bot, sheetWords.seat.rest)}
    {/if}
    <Row icon={Smile} title={sheetWords.seat.look} href="me/settings" />
    <Row
      icon={MonitorSmartphone}
      title={t.who.continue}
      onclick={() => (session.sheet = { name: 'continue', seat })}
    />
  {:else if session.isHost && player === session.personOn(player.device)}
    {@render command('handOver', Crown, sheetWords.seat.makeHost)}
  {/if}
  {#if !player.own && session.mayCallStandIn(player)}
    {@render command('standIn', Bot, sheetWords.notices.callStandIn)}
  {/if}
  {#if player.own || session.outranks(player.device)}
    <Row
      icon={LogOut}
      title={player.own ? sheetWords.menu.quit : sheetWords.seat.remove(player.name).yes}
      danger
      onclick={() => unseat(session, player)}
    />
  {:else if session.isHost && player.device !== session.room.owner}
    <p class="note">{sheetWords.seat.cameFirst(player.name)}</p>
  {/if}
</Sheet>
