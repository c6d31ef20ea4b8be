<script lang="ts">
  import { isOwnTurn } from '@tenk/client'
  import { untrack } from 'svelte'
  import { router } from '../app/router.svelte.ts'
  import type { Talk } from '../chat/talk.svelte.ts'
  import { forgetTable, rememberTable } from '../device/memory.ts'
  import { t } from '../i18n/index.ts'
  import Lobby from '../lobby/Lobby.svelte'
  import { isTyping } from '../play/keys.ts'
  import Play from '../play/Play.svelte'
  import Lazy from '../ui/Lazy.svelte'
  import { claimOfferedSeat, settleIn } from './arrival.ts'
  import RoomHeader from './RoomHeader.svelte'
  import type { Table } from './table.svelte.ts'

  const { table, talk }: { table: Table; talk: Talk } = $props()

  const code = $derived(table.room.code)
  const seated = $derived(table.own.length > 0)
  const scene = $derived(table.stage.scene)
  const loadOver = () => import('../over/Over.svelte')
  const loadSheets = () => import('../menu/Sheets.svelte')

  /** The lobby does not flash by on the way to a game against the computer. */
  let settling = $state(true)
  void untrack(() => settleIn(table)).then(() => (settling = false))

  $effect(() => {
    const { hash } = router
    untrack(() => void claimOfferedSeat(table, hash))
  })
  $effect(() => (seated ? rememberTable({ code, device: table.device }) : forgetTable(code)))

  function onkeydown(event: KeyboardEvent) {
    if (event.key === '?' && !isTyping(event)) table.open('keys')
  }
</script>

<svelte:window {onkeydown} />
<svelte:head>
  <title>{isOwnTurn(table.state) ? `🎲 ${t.table.yourTurn}` : code} · {t.app.name}</title>
</svelte:head>

<div class="screen stack">
  <RoomHeader {table} {talk} />
  {#if !scene}
    {#if !settling}<Lobby {table} />{/if}
  {:else if table.stage.finished}
    <Lazy load={loadOver} props={{ table, game: scene.game }} />
  {:else}
    <Play {table} {talk} {scene} />
  {/if}
  {#if table.sheet}<Lazy load={loadSheets} props={{ table, talk }} />{/if}
</div>
