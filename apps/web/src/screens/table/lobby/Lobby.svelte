<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import JoinForm from '../seating/JoinForm.svelte'
  import Notices from '../notices/Notices.svelte'
  import StartButton from '../seating/StartButton.svelte'
  import type { Session } from '../../../session/session.svelte.ts'
  import Lazy from '../../../ui/Lazy.svelte'
  import Faces from '../../../ui/Faces.svelte'
  import Invite from './Invite.svelte'

  const { session }: { session: Session } = $props()

  const NAMES_IN_WELCOME = 3

  const seated = $derived(session.own.length > 0)
  const names = $derived(session.seated.map((player) => player.name))
  const welcome = $derived.by(() => {
    if (session.lockedOut) return t.invite.locked
    if (names.length === 0) return t.lobby.empty
    if (names.length <= NAMES_IN_WELCOME) return t.lobby.invited(names)
    return t.lobby.invited([...names.slice(0, 2), t.lobby.others(names.length - 2)])
  })
  const loadPlayers = () => import('../../../panels/Players.svelte')
  const loadCards = () => import('./Cards.svelte')
</script>

<main class="column stack">
  <Notices {session} />
  <div class="scrolls panels">
    <div class="stack">
      {#if seated}
        <h1 class="unseen">{t.room.lobby}</h1>
        <section class="panel"><Invite {session} /></section>
      {:else}
        <section class="panel stack">
          <span class="emblem" aria-hidden="true"><Faces faces={[1, 5, 1, 3, 1]} /></span>
          <h1>{welcome}</h1>
          <JoinForm {session} />
        </section>
      {/if}
    </div>
    <section class="panel players"><Lazy load={loadPlayers} props={{ session }} /></section>
    <Lazy load={loadCards} props={{ session }} quiet />
  </div>
  {#if seated}
    <StartButton
      {session}
      label={t.lobby.start}
      hint={names.length === 1 ? t.lobby.startAlone : ''}
    />
  {/if}
</main>

<style>
  .emblem {
    margin-top: 0.375rem;
    font-size: min(1.5rem, 7vw);
    line-height: 1;
    text-align: center;
  }

  h1 {
    margin-bottom: 0.25rem;
    text-align: center;
    font-size: min(1.5rem, 10vw);
    font-weight: 800;
    letter-spacing: -0.02em;
  }

  .panels {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: var(--gap);
    border-radius: var(--radius);
  }

  @media (min-width: 40em) {
    .panels {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-template-rows: max-content 1fr;
    }

    .players {
      grid-row: span 2;
    }
  }
</style>
