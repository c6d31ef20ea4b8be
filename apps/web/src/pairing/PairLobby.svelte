<!-- @component Two strangers' table before its game, which starts when both are there. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass'
  import { untrack } from 'svelte'
  import { router } from '../device/router.svelte.ts'
  import type { Session } from '../session/session.svelte.ts'
  import { announcer } from '../ui/announcer.svelte.ts'
  import Avatar from '../ui/Avatar.svelte'
  import Empty from '../ui/Empty.svelte'
  import { leaveQueue } from './place.svelte.ts'
  import { onlineWords as words } from './words/index.ts'

  const { session }: { session: Session } = $props()

  const own = $derived(session.own[0])
  const other = $derived(session.players.find((player) => player !== own))

  const stoodUp = $derived(own && other?.left && other.name)
  $effect(() => {
    if (!stoodUp) return
    untrack(() => {
      announcer.show(words.lobby.stoodUp(stoodUp))
      router.replace('online')
    })
  })

  function cancel() {
    void leaveQueue()
    router.replace('./')
  }
</script>

<main class="column stack">
  {#if own && other}
    <div class="middle stack grow">
      <h1>{words.lobby.found}</h1>
      <div class="two">
        {#each [own, other] as player (player.id)}
          <p class={{ away: !player.present }}>
            <span class="face"><Avatar who={player} /></span>
            <strong>{player.name}</strong>
            <span class="note">{player.own ? words.lobby.you : words.lobby.person}</span>
          </p>
        {/each}
      </div>
      <p role="status">{other.present ? words.lobby.starting : words.lobby.waiting(other.name)}</p>
    </div>
    <button class="button big" onclick={cancel}>{words.cancel}</button>
  {:else}
    <div class="middle stack grow">
      <h1 class="unseen">{words.title}</h1>
      <Empty icon={Hourglass} title={words.lobby.off} />
    </div>
    <a class="button primary big" href="online">{words.over.another}</a>
  {/if}
</main>

<style>
  main {
    max-width: 30rem;
  }

  .middle {
    justify-content: center;
    gap: 1.5rem;
    text-align: center;
  }

  .two {
    display: flex;
    justify-content: space-evenly;
  }

  .two p {
    display: grid;
    justify-items: center;
    font-size: 1.125rem;
  }

  .face {
    margin-bottom: 0.5rem;
    font-size: min(3rem, 14vw);
    transition: opacity 300ms;
  }

  .away .face {
    opacity: 0.4;
  }
</style>
