<script lang="ts">
  import type { GameView } from '@tenk/protocol'
  import Reactions from '../chat/Reactions.svelte'
  import { t } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import Notices from '../notices/Notices.svelte'
  import StartButton from '../seating/StartButton.svelte'
  import type { Session } from '../../../session/session.svelte.ts'
  import { titleOf } from '../../../rules/wording.ts'
  import Lazy from '../../../ui/Lazy.svelte'
  import Standings from '../../../panels/Standings.svelte'
  import Winner from '../../../panels/Winner.svelte'

  const { session, game }: { session: Session; game: GameView } = $props()

  const id = $derived(game.id)
  const loadSummary = () => import('../../../results/GameSummary.svelte')
</script>

<main class="column stack">
  <Notices {session} />
  <div class="scrolls stack">
    <Winner {session} {game} />
    <Standings {session} {game} />
    <Lazy load={loadSummary} props={{ id }} />
    <Reactions {session} />
  </div>
  <div class="row links">
    <button class="link" onclick={() => session.open('scoreSheet')}>{s.menu.sheet}</button>
    <button class="link" onclick={() => session.open('players')}>{t.menu.players}</button>
    {#if session.isHost}
      <button class="link" onclick={() => session.open('editor')}>{t.rules.edit}</button>
    {/if}
  </div>
  <StartButton
    {session}
    label={s.over.rematch}
    hint={titleOf(session.room.rules, session.room.preset)}
  />
</main>

<style>
  .links {
    flex-wrap: wrap;
    justify-content: space-evenly;
    row-gap: 0;
  }

  main {
    max-width: 30rem;
  }

  .scrolls {
    flex: 1 1 auto;
  }
</style>
