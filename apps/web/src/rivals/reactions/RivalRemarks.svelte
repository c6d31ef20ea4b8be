<!-- @component What a rival says at a big moment. It follows from the moves, so it needs no server. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { settings } from '../../device/settings.svelte.ts'
  import type { Player } from '../../session/players.ts'
  import type { Session } from '../../session/session.svelte.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import { Cues, type Cue } from './moments.ts'
  import { rivalLines } from './words/index.ts'

  const { session }: { session: Session } = $props()

  const SHOWN_MS = 3000

  const cues = new Cues()
  /** The move that was there when the page opened is no news. */
  let seen = untrack(() => session.playback.frame?.game)
  let said = $state.raw<(Cue & { who: Player }) | null>(null)

  $effect(() => {
    const { frame, phase } = session.playback
    // A word before the dice have landed would give them away.
    if (!frame || phase === 'tumble') return
    const { game } = frame
    const isNews = game.id === seen?.id && game.step > seen.step
    seen = game
    untrack(() => {
      if (!isNews || !settings.reactions.value) return
      const levels = game.seats.map((seat) => session.seat(seat)?.bot ?? null)
      const cue = cues.after(game, levels, session.room.rules)
      const who = cue && session.player(game, cue.player)
      if (who) said = { ...cue, who }
    })
  })

  $effect(() => {
    if (!said) return
    const timer = setTimeout(() => (said = null), SHOWN_MS)
    return () => clearTimeout(timer)
  })
</script>

<div class="floating" aria-live="polite">
  {#if said}
    {#key said}
      <p class="row">
        <Avatar who={said.who} />
        <span class="unseen">{said.who.name}:</span>
        <q>{rivalLines[said.level][said.moment]}</q>
      </p>
    {/key}
  {/if}
</div>

<style>
  /* Over the header, where it hides neither the dice nor the scores. */
  div {
    top: max(0.375rem, env(safe-area-inset-top));
    z-index: 7;
    pointer-events: none;
  }

  p {
    gap: 0.5rem;
    padding: 0.25rem 0.875rem 0.25rem 0.3125rem;
    border-radius: 1.5rem;
    background: var(--ivory);
    box-shadow: 0 0.125rem 0.75rem #0006;
    color: var(--ink);
    font-weight: 700;
    line-height: 1.15;
    animation: pipe-up 260ms cubic-bezier(0.3, 1.6, 0.6, 1);
  }

  q {
    quotes: none;
  }

  @keyframes pipe-up {
    from {
      transform: translateY(1rem) scale(0.6);
    }
  }
</style>
