<script lang="ts">
  import type { ReactionPush } from '@tenk/protocol'
  import { onMount } from 'svelte'
  import { settings } from '../device/settings.svelte.ts'
  import { onlineWords } from '../pairing/words/index.ts'
  import RivalRemarks from '../rivals/reactions/RivalRemarks.svelte'
  import { senderOf } from '../session/chat.ts'
  import type { Session } from '../session/session.svelte.ts'

  const { session }: { session: Session } = $props()

  const FLOATERS_KEPT = 8
  const FLOAT_MS = 2600

  let floaters = $state.raw<(ReactionPush & { id: number })[]>([])
  let count = 0

  function float(reaction: ReactionPush) {
    if (!settings.reactions.value) return
    const id = count++
    floaters = [...floaters, { ...reaction, id }].slice(-FLOATERS_KEPT)
    setTimeout(() => (floaters = floaters.filter((each) => each.id !== id)), FLOAT_MS)
  }

  onMount(() => {
    session.talk.onReaction = float
    return () => (session.talk.onReaction = undefined)
  })
</script>

<RivalRemarks {session} />
<div class="sky" role="status" aria-atomic="false">
  {#each floaters as { id, seat, name, reaction, phrase } (id)}
    <p style:left="{phrase ? 50 : 18 + ((id * 37) % 64)}%">
      <span class="emoji">{reaction}</span>
      <span class={['from', { phrase }]}>
        {senderOf(session, { seat, name })}{phrase ? `: ${onlineWords.phrases[phrase]}` : ''}
      </span>
    </p>
  {/each}
</div>

<style>
  .sky {
    position: fixed;
    inset: 24% 0 auto;
    z-index: 7;
    pointer-events: none;
  }

  p {
    position: absolute;
    display: grid;
    justify-items: center;
    transform: translateX(-50%);
    animation: float 2600ms ease-out both;
  }

  .emoji {
    font-size: 2.75rem;
    line-height: 1.15;
  }

  .from {
    padding: 0 0.6em;
    border-radius: 1em;
    background: var(--ivory);
    color: var(--ink);
    font-size: 0.75rem;
    font-weight: 700;
    white-space: nowrap;
  }

  .phrase {
    padding: 0.25em 0.75em;
    font-size: min(1.0625rem, 5vw);
  }

  @keyframes float {
    from {
      transform: translate(-50%, 2rem) scale(0.3);
    }
    12% {
      transform: translate(-50%, 0) scale(1.1);
    }
    80% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: translate(-50%, -4rem);
    }
  }
</style>
