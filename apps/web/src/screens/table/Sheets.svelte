<!-- @component Whichever of a room's sheets is open. They load together, on first use. -->
<script lang="ts">
  import AlertSettings from '../../alerts/AlertSettings.svelte'
  import { alertWords } from '../../alerts/words/index.ts'
  import ChatSheet from './chat/ChatSheet.svelte'
  import { t } from '../../i18n/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import Invite from './lobby/Invite.svelte'
  import Players from '../../panels/Players.svelte'
  import ContinueSheet from './seating/ContinueSheet.svelte'
  import JoinForm from './seating/JoinForm.svelte'
  import type { Session } from '../../session/session.svelte.ts'
  import RuleSets from './rules/RuleSets.svelte'
  import RulesSheet from './rules/RulesSheet.svelte'
  import Card from '../../ui/Card.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import AddBot from './menu/AddBot.svelte'
  import AddHere from './menu/AddHere.svelte'
  import Keys from './play/Keys.svelte'
  import Menu from './menu/Menu.svelte'
  import NoticeSheet from './notices/NoticeSheet.svelte'
  import ScoreSheet from './score-sheet/ScoreSheet.svelte'
  import SeatSheet from './menu/SeatSheet.svelte'
  import SettingsSheet from './menu/SettingsSheet.svelte'
  import Watchers from './menu/Watchers.svelte'
  import Nudge from './slow/Nudge.svelte'
  import GameList from '../../results/GameList.svelte'

  const { session }: { session: Session } = $props()

  const SHEETS = {
    menu: Menu,
    settings: SettingsSheet,
    chat: ChatSheet,
    rules: RulesSheet,
    ruleSets: RuleSets,
    notices: NoticeSheet,
    keys: Keys,
    scoreSheet: ScoreSheet,
    addBot: AddBot,
    addHere: AddHere,
    nudge: Nudge,
  }

  const sheet = $derived(session.sheet)
  const player = $derived(
    session.seated.find(({ id }) => sheet && 'seat' in sheet && id === sheet.seat),
  )

  // A seat's sheet goes when the seat does, or once it has moved to the other device.
  $effect(() => {
    if (sheet && 'seat' in sheet && !(sheet.name === 'seat' ? player : player?.own)) session.close()
  })
</script>

{#if sheet?.name === 'seat'}
  {#if player}<SeatSheet {session} {player} />{/if}
{:else if sheet?.name === 'continue'}
  <ContinueSheet {session} {player} />
{:else if sheet?.name === 'players'}
  <Sheet title={t.menu.players} onclose={session.close}>
    <div class="panel"><Players {session} /></div>
    <Watchers {session} />
  </Sheet>
{:else if sheet?.name === 'games'}
  <Sheet title={sheetWords.hosting.pastGames} onclose={session.close}>
    <GameList code={session.room.code} />
  </Sheet>
{:else if sheet?.name === 'alerts'}
  <Sheet title={alertWords.title} onclose={session.close}><AlertSettings /></Sheet>
{:else if sheet?.name === 'invite'}
  <Sheet title={t.invite.title} onclose={session.close}>
    <Card><Invite {session} /></Card>
  </Sheet>
{:else if sheet?.name === 'join'}
  <Sheet title={t.seat.sitNext} onclose={session.close}><JoinForm {session} /></Sheet>
{:else if sheet}
  {const Chosen = $derived(SHEETS[sheet.name])}
  <Chosen {session} />
{/if}
