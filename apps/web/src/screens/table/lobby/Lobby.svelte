<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import JoinForm from '../parts/JoinForm.svelte'
  import Notice from '../parts/Notice.svelte'
  import StartButton from '../parts/StartButton.svelte'
  import type { Session } from '../../../session/session.svelte.ts'
  import RulesCard from '../rules/RulesCard.svelte'
  import Faces from '../../../ui/Faces.svelte'
  import Invite from './Invite.svelte'
  import Players from '../../../panels/Players.svelte'

  const { session }: { session: Session } = $props()

  const NAMES_IN_WELCOME = 3

  const seated = $derived(session.own.length > 0)
  const names = $derived(session.seated.map((player) => player.name))
  const welcome = $derived.by(() => {
    if (names.length === 0) return t.lobby.empty
    if (names.length <= NAMES_IN_WELCOME) return t.lobby.invited(names)
    return t.lobby.invited([...names.slice(0, 2), t.lobby.others(names.length - 2)])
  })
</script>

<main class="column stack">
  <Notice {session} />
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
    <section class="panel players"><Players {session} /></section>
    <RulesCard {session} />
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
    font-size: 1.5rem;
    line-height: 1;
    text-align: center;
  }

  h1 {
    margin-bottom: 0.25rem;
    text-align: center;
    font-size: 1.5rem;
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

  @media (min-width: 640px) {
    .panels {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-template-rows: max-content 1fr;
    }

    .players {
      grid-row: span 2;
    }
  }
</style>
