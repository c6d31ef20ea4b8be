<!-- @component Whichever of a room's sheets is open. They load together, on first use. -->
<script lang="ts">
  import ChatSheet from '../chat/ChatSheet.svelte'
  import type { Talk } from '../chat/talk.svelte.ts'
  import { t } from '../i18n/index.ts'
  import Invite from '../lobby/Invite.svelte'
  import Players from '../lobby/Players.svelte'
  import JoinForm from '../room/JoinForm.svelte'
  import type { Table } from '../room/table.svelte.ts'
  import RulesSheet from '../rules/RulesSheet.svelte'
  import Lazy from '../ui/Lazy.svelte'
  import Sheet from '../ui/Sheet.svelte'
  import AddBot from './AddBot.svelte'
  import AddHere from './AddHere.svelte'
  import AskSeat from './AskSeat.svelte'
  import Keys from './Keys.svelte'
  import Menu from './Menu.svelte'
  import ScoreSheet from './ScoreSheet.svelte'
  import SeatSheet from './SeatSheet.svelte'
  import Transfer from './Transfer.svelte'

  const { table, talk }: { table: Table; talk: Talk } = $props()

  const SHEETS = {
    menu: Menu,
    rules: RulesSheet,
    keys: Keys,
    scoreSheet: ScoreSheet,
    addBot: AddBot,
    addHere: AddHere,
    askSeat: AskSeat,
  }
  const loadEditor = () => import('../rules/Editor.svelte')

  const sheet = $derived(table.sheet)
  const player = $derived(
    table.seated.find(({ id }) => sheet && 'seat' in sheet && id === sheet.seat),
  )

  // A seat's sheet goes when the seat does, or once it has moved to the other device.
  $effect(() => {
    if (sheet?.name === 'seat' ? !player : sheet?.name === 'transfer' && !player?.own) table.close()
  })
</script>

{#if sheet?.name === 'seat'}
  {#if player}<SeatSheet {table} {player} />{/if}
{:else if sheet?.name === 'transfer'}
  {#if player}<Transfer {table} seat={player.id} />{/if}
{:else if sheet?.name === 'chat'}
  <ChatSheet {table} {talk} />
{:else if sheet?.name === 'editor'}
  <Lazy load={loadEditor} props={{ table }} />
{:else if sheet?.name === 'players'}
  <Sheet title={t.menu.players} onclose={table.close}>
    <div class="panel"><Players {table} /></div>
  </Sheet>
{:else if sheet?.name === 'invite'}
  <Sheet title={t.invite.title} onclose={table.close}>
    <div class="panel"><Invite {table} /></div>
  </Sheet>
{:else if sheet?.name === 'join'}
  <Sheet title={t.seat.sitNext} onclose={table.close}><JoinForm {table} /></Sheet>
{:else if sheet}
  {const Chosen = $derived(SHEETS[sheet.name])}
  <Chosen {table} />
{/if}
