<!-- @component What a wide screen has room for: the chat under the scores, and the score sheet. -->
<script lang="ts">
  import type { GameView } from '@tenk/protocol'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import Feed from '../../../panels/Feed.svelte'
  import Scoring from '../../../rules/Scoring.svelte'
  import type { Session } from '../../../session/session.svelte.ts'
  import Composer from '../chat/Composer.svelte'
  import ScoreTable from '../score-sheet/ScoreTable.svelte'

  interface Props {
    session: Session
    game: GameView
    /** Escape was pressed in the chat. */
    onescape: () => void
  }
  const { session, game, onescape }: Props = $props()

  let chat = $state<HTMLElement>()

  function onkeydown({ key, isComposing }: KeyboardEvent) {
    if (key === 'Escape' && !isComposing && chat?.contains(document.activeElement)) onescape()
  }
</script>

<svelte:window {onkeydown} />

{#if session.shows.chat}
  <section class="panel stack chat" bind:this={chat}>
    <h2 class="label">{sheetWords.chat.feed}</h2>
    <Feed {session} />
    <Composer {session} />
  </section>
{/if}
<p class="note">{sheetWords.keys[session.room.preset === 'tenk' ? 'tenkSummary' : 'summary']}</p>
<div class="stack side">
  <section class="panel stack sheet">
    <h2 class="label">{sheetWords.menu.sheet}</h2>
    <ScoreTable {session} {game} />
  </section>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <section class="panel scrolls" aria-label={sheetWords.rules.scoring} tabindex="0">
    <Scoring rules={session.room.rules} brief />
  </section>
</div>

<style>
  /* The areas are those of the wide layout. */
  .chat {
    grid-area: aside;
    min-height: 0;
  }

  p {
    grid-area: keys;
    align-self: center;
    font-size: 0.75rem;
    line-height: 1.1;
    text-align: center;
  }

  .side {
    grid-area: side;
    min-height: 0;
  }

  .sheet {
    flex: 1 0 55%;
    min-height: 0;
  }
</style>
