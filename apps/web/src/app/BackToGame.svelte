<!-- @component Leads a player who is reading another page back to a game in play. -->
<script lang="ts">
  import { isOwnTurn } from '@tenk/client'
  import { t } from '../i18n/index.ts'
  import type { Session } from '../session/session.svelte.ts'

  const { session }: { session: Session } = $props()

  const code = $derived(session.room.code)
  const ownTurn = $derived(isOwnTurn(session.state))

  $effect(() => {
    if (!ownTurn) return undefined
    const [before, call] = [document.title, `🎲 ${t.table.yourTurn} · ${t.app.name}`]
    document.title = call
    return () => {
      if (document.title === call) document.title = before
    }
  })
</script>

<nav>
  <a class={['button row', ownTurn ? 'primary' : 'ivory']} href="r/{code}">
    <span class="grow">{ownTurn ? t.home.yourTurnAt(code) : `${code} · ${t.room.playing}`}</span>
    {t.home.resume}
  </a>
</nav>

<style>
  nav {
    position: sticky;
    bottom: var(--map-below);
    z-index: 5;
    max-width: 38rem;
    margin: auto;
    padding: 0.5rem 0.75rem max(0.75rem, env(safe-area-inset-bottom));
  }

  a {
    display: flex;
    padding-inline: 1rem;
    text-align: start;
  }
</style>
