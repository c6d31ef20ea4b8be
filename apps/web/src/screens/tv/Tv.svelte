<!-- @component The table for a screen across the room. It has no controls: the phones are those. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import Feed from '../../panels/Feed.svelte'
  import Players from '../../panels/Players.svelte'
  import { summaryOf } from '../../rules/wording.ts'
  import type { Session } from '../../session/session.svelte.ts'
  import JoinCode from './JoinCode.svelte'
  import TvGame from './TvGame.svelte'
  import TvResult from './TvResult.svelte'

  const { session }: { session: Session } = $props()

  const frame = $derived(session.inLobby ? null : session.playback.frame)
</script>

<svelte:head>
  <title>{session.room.name ?? session.room.code} · {sheetWords.menu.tv} · {t.app.name}</title>
</svelte:head>

<main class={['screen tv', { lobby: !frame }]}>
  {#if !frame}
    <div class="stack welcome">
      <h1>{t.app.name}</h1>
      <JoinCode {session} />
    </div>
    <div class="stack guests">
      <div class="panel"><Players {session} /></div>
      <p class="note">{summaryOf(session.room.rules)}</p>
    </div>
  {:else}
    {#if session.playback.finished}
      <TvResult {session} game={frame.game} />
    {:else}
      <TvGame {session} {frame} />
    {/if}
    <div class="stack aside">
      <JoinCode {session} />
      <div class="panel stack feed"><Feed {session} /></div>
    </div>
  {/if}
</main>

<style>
  /* Everything is in rem, so the root's size makes it readable from a sofa. */
  :global(:root:has(.tv)) {
    font-size: min(1.75vw, 3.1vh);
  }

  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 9rem;
    gap: 1rem;
    max-width: none;
    padding: 1.25rem;
  }

  .lobby {
    grid-template-columns: 17rem 25rem;
    place-content: center;
    align-items: center;
    gap: 5rem;
  }

  .welcome {
    font-size: 1.5rem;
  }

  h1 {
    color: var(--accent);
    font-size: 4rem;
    font-weight: 850;
    letter-spacing: -0.03em;
    text-align: center;
  }

  .guests :global(li > *) {
    min-height: 2.3rem;
  }

  .guests .note {
    text-align: center;
  }

  .feed {
    flex: 1;
    min-height: 0;
    padding: 0.5rem 0.625rem;
    font-size: 0.85rem;
    line-height: 1.2;
  }

  @media (orientation: portrait) {
    :global(:root:has(.tv)) {
      font-size: min(3.6vw, 1.7vh);
    }

    main,
    .lobby {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      gap: 1rem;
    }

    .lobby {
      grid-template: auto auto / 25rem;
    }

    .welcome {
      width: 17rem;
      margin: auto;
    }

    .aside {
      display: grid;
      grid-template: 12.5rem / 9rem 1fr;
    }
  }
</style>
