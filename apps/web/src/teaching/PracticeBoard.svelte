<!-- @component The board for a `Practice`, played by touch or by the same keys as at a table. -->
<script lang="ts">
  import Board from '../board/Board.svelte'
  import { pressKey } from '../board/keys.ts'
  import type { BoardProps } from '../board/props.ts'
  import { settings } from '../device/settings.svelte.ts'
  import { t } from '../i18n/index.ts'
  import type { Practice } from './practice.svelte.ts'

  const { practice, board }: { practice: Practice; board: BoardProps } = $props()

  let showsKeys = $state(false)
  const { complaint, deciding } = $derived(practice.draft)

  function onkeydown(event: KeyboardEvent) {
    if (!board.live) return
    pressKey(event, board.turn.dice, practice)
    if (event.defaultPrevented && settings.letterKeys.value) showsKeys = true
  }
</script>

<svelte:window {onkeydown} onpointerdown={() => (showsKeys = false)} />

<Board
  {...board}
  caption={deciding && board.live ? t.table.rollOrStand : board.caption}
  {complaint}
  {showsKeys}
  ondie={(at) => practice.toggle(at)}
/>
