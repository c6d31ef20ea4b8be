<!-- @component A table between games. Only joining and starting come with the first page. -->
<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { whenDrawn } from '../../../ui/drawn.ts'
  import Faces from '../../../ui/Faces.svelte'
  import Lazy from '../../../ui/Lazy.svelte'
  import Notices from '../notices/Notices.svelte'
  import JoinForm from '../seating/JoinForm.svelte'
  import StartButton from '../seating/StartButton.svelte'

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
  const loadPanels = () => whenDrawn().then(() => import('./Panels.svelte'))
  const loadPractise = () => import('./Practise.svelte')
</script>

<main class="column stack">
  <Notices {session} />
  <div class="scrolls stack grow">
    {#if !seated}
      <section class="panel stack">
        <span class="emblem" aria-hidden="true"><Faces faces={[1, 5, 1, 3, 1]} /></span>
        <h1>{welcome}</h1>
        <JoinForm {session} />
      </section>
    {:else if session.isHost}
      <h1 class="unseen">{t.room.lobby}</h1>
    {:else}
      <div class="greeting" role="status">
        <h1>{t.lobby.youAreIn}</h1>
        <p class="note">
          {session.allSitOut
            ? t.lobby.allSitOut
            : t.lobby.waitingFor(session.host?.name ?? t.lobby.theHost)}
        </p>
      </div>
    {/if}
    <Lazy load={loadPanels} props={{ session }} />
  </div>
  {#if seated}
    <div class="stack next">
      {#if session.isHost}
        <StartButton
          {session}
          label={t.lobby.start}
          hint={names.length === 1 ? t.lobby.startAlone : ''}
        />
      {:else}
        <Lazy load={loadPractise} props={{ session }} quiet />
      {/if}
    </div>
  {/if}
</main>

<style>
  /* The cards' shadows and outlines need room inside what scrolls. */
  .scrolls {
    margin: -3px;
    padding: 3px;
    border-radius: var(--radius);
  }

  section {
    padding-inline: max(min(0.875rem, 4.4vw), 50% - 13rem);
  }

  .next {
    width: 100%;
    max-width: 26rem;
    margin-inline: auto;
  }

  .emblem {
    margin-top: 0.375rem;
    font-size: min(1.5rem, 7vw);
    line-height: 1;
    text-align: center;
  }

  .greeting {
    padding-block: 0.75rem 0.375rem;
    text-align: center;
  }

  h1 {
    margin-bottom: 0.25rem;
    text-align: center;
    font-size: min(1.5rem, 10vw);
    font-weight: 800;
    letter-spacing: -0.02em;
  }
</style>
