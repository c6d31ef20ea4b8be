<script lang="ts">
  import { t } from '../i18n/index.ts'
  import Die from '../ui/Die.svelte'
  import type { Turn } from '../session/turn.svelte.ts'

  interface Props {
    turn: Turn
    face: number
    at: number
    /** It is part of some legal hold. */
    scores: boolean
  }
  const { turn, face, at, scores }: Props = $props()

  const { game, frame, draft } = $derived(turn)
  const { phase, showsEndedTurn } = $derived(turn.session.playback)
  const thrown = $derived(frame.thrown.includes(at))
  /** Left from the last turn, and about to be picked up. */
  const stale = $derived(turn.fresh && !showsEndedTurn)
  const waits = $derived(
    game.waiting.includes(at) || (showsEndedTurn && frame.thrown[0] !== undefined && !thrown),
  )
  const pose = $derived(waits ? 'wait' : turn.hold.includes(at) ? 'hold' : 'roll')
  const seed = $derived(game.step * 7 + at * 13)

  const label = $derived.by(() => {
    if (stale) return t.table.unthrown(at + 1)
    const remark = waits ? t.table.dieWaits : scores ? '' : t.table.dieIdle
    return [t.table.die(at + 1, face), remark].filter(Boolean).join(', ')
  })
</script>

<button
  class={[
    pose,
    {
      stale,
      bust: frame.moment === 'bust' && thrown && phase !== 'tumble',
      shaking: draft.sent === 'roll' && (pose === 'roll' || turn.held?.diceLeft === 0),
      refused: draft.complaint?.at === at,
    },
  ]}
  style:--tilt="{((seed * 29) % 17) - 8}deg"
  data-control={at}
  aria-label={label}
  aria-pressed={pose === 'hold'}
  aria-disabled={!turn.mine || turn.fresh || waits}
  onclick={() => turn.toggle(at)}
>
  <span class="body">
    {#key game.step}<Die {face} {seed} tumbling={thrown && phase === 'tumble'} />{/key}
  </span>
  <span class="pose" aria-hidden="true">{t.table.pose[pose]}</span>
</button>

<style>
  button {
    display: grid;
    justify-items: center;
    width: var(--place);
    padding-top: 0.22em;
    border-radius: 0.2em;
    outline-offset: -2px;
  }

  [aria-disabled='true'] {
    cursor: default;
  }

  .body {
    border-radius: 20%;
    transform: rotate(var(--tilt)) scale(0.96);
    transition:
      transform 130ms ease-out,
      opacity 130ms;
  }

  .hold .body {
    box-shadow:
      0 0.03em 0 0.075em var(--brass),
      0 0.26em 0.2em #0006;
    transform: translateY(-0.13em) scale(0.96);
  }

  .wait .body {
    opacity: 0.55;
    transform: translateY(0.1em) scale(0.68);
  }

  .stale .body {
    opacity: 0.6;
    transform: rotate(var(--tilt)) scale(0.88);
  }

  .bust {
    --tint: linear-gradient(150deg, #ffe4de, #efb3a7);
  }

  .shaking .body {
    animation: shake 160ms infinite;
  }

  .refused .body {
    animation: shake 110ms 3;
  }

  .pose {
    margin-top: 0.15em;
    padding-top: max(0.3em, 0.3rem);
    color: var(--muted);
    font-size: max(0.625rem, 0.14em);
    font-weight: 750;
    letter-spacing: 0.03em;
    text-transform: uppercase;
    transform: translateY(0.2em);
  }

  .bust .pose {
    visibility: hidden;
  }

  .hold .pose {
    color: var(--held, var(--brass-light));
  }

  @keyframes shake {
    25% {
      transform: translateX(-0.05em) rotate(-6deg);
    }
    75% {
      transform: translateX(0.05em) rotate(6deg);
    }
  }
</style>
