<!-- @component Game over without the server. There is no review, and no check of the dice. -->
<script lang="ts">
  import type { GameView } from '@tenk/protocol'
  import type { GameRecord } from '@tenk/rules'
  import { sheetWords } from '../../i18n/sheets.ts'
  import Standings from '../../panels/Standings.svelte'
  import Winner from '../../panels/Winner.svelte'
  import Highlights from '../../results/Highlights.svelte'
  import type { Session } from '../../session/session.svelte.ts'
  import type { Lineup } from './kept-game.ts'
  import type { NextGame } from './next-game.svelte.ts'
  import { localWords } from './words/index.ts'

  interface Props {
    session: Session
    game: GameView
    record: GameRecord
    lineup: Lineup
    next: NextGame
  }
  const { session, game, record, lineup, next }: Props = $props()

  const rematch = () =>
    next.start({ ...lineup, starter: (lineup.starter + 1) % lineup.players.length })
</script>

<main class="column stack scrolls">
  <Winner {session} {game} {record} />
  <Standings {session} {game} {record} />
  <Highlights {record} names={session.players} />
  <p class="note">{localWords.over.note}</p>
  <div class="split">
    <button class="button" onclick={() => session.open('scoreSheet')}>
      {sheetWords.menu.sheet}
    </button>
    <a class="button" href="./">{localWords.over.otherGame}</a>
  </div>
  <button class="button primary big" aria-busy={next.waiting} onclick={rematch}>
    {sheetWords.over.rematch}
  </button>
</main>

<style>
  main {
    max-width: 30rem;
  }

  main > :global(*) {
    flex-shrink: 0;
  }

  p {
    margin-bottom: auto;
    text-align: center;
  }
</style>
