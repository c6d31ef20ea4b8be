<!-- @component
All the dice, laid over the board in the order of their positions. Each keeps its element from throw
to throw, so a kept die can travel to the tray and the keyboard's focus is never lost. While dice
move, cubes are drawn in their stead; until those have loaded, dice simply appear.
-->
<script lang="ts">
  import { fetchPart } from '../device/parts.ts'
  import { t } from '../i18n/index.ts'
  import { wantsStillness } from '../ui/motion.ts'
  import DiePlace from './DiePlace.svelte'
  import { isTyping } from './keys.ts'
  import { dieSize, placesInHand, placesInTray, placesOnFelt, type Box } from './layout.ts'
  import type { DiceProps, DieProps } from './props.ts'
  import type { Stage } from './throw/director.ts'
  import type ThrowPart from './throw/Throw.svelte'

  interface Props extends DiceProps {
    dice: DieProps[]
    area: Box
    tray: Box
  }
  const { dice, area, tray, onskip, onroll, ondie, ...board }: Props = $props()

  const motion = $derived(board.motion)
  const seed = $derived(board.throwId ?? 0)
  const marked = $derived(board.tenkWords ?? false)
  const size = $derived(dieSize(area, dice.length, marked))
  const inPlay = $derived(dice.filter(({ state }) => state !== 'waiting').length)
  const isThrown = $derived(dice.some(({ state, face }) => state !== 'waiting' && face !== null))
  const onFelt = $derived(
    isThrown
      ? placesOnFelt(area, inPlay, size, marked, seed)
      : placesInHand(area, inPlay, size, marked),
  )

  const cast = $derived.by(() => {
    // A roll sends the kept dice to the tray at once. With hot dice, it picks them all up.
    const isHot = dice.every(({ state }) => state === 'held' || state === 'waiting')
    const isAside = ({ state }: DieProps) =>
      state === 'waiting' || (state === 'held' && motion === 'shaking' && !isHot)
    const [felt, kept] = [[...onFelt], placesInTray(tray, dice.filter(isAside).length, marked)]
    return dice.flatMap((die) => {
      const lies = die.state === 'waiting' ? undefined : felt.shift()
      const place = isAside(die) ? kept.shift() : lies
      const moves = motion !== undefined && (!isAside(die) || (isHot && motion === 'shaking'))
      return place
        ? { ...die, place, moves, aside: isAside(die), scores: die.state !== 'idle' }
        : []
    })
  })
  const began = $derived({ motion, seed, since: performance.now() })
  const stage: Stage = $derived({ ...began, dice: cast, area, size, tempo: board.tempo ?? 'full' })

  let Throw = $state.raw<typeof ThrowPart>()
  let thrower = $state<{ isUnderWay: (at: number) => boolean }>()
  // A part that did not come is asked for again with each throw.
  $effect(() => {
    if (Throw || !began) return
    void fetchPart(() => import('./throw/Throw.svelte')).then((part) => {
      if (part.ok) Throw = part.value.default
    })
  })
  const isStill = $derived(began && wantsStillness())

  /** The dice for which the tap in hand was only meant to end the throw. */
  let passedOver: boolean[] = []

  function skipOnTap({ target, detail }: MouseEvent) {
    const wasTumbling = motion === 'tumbling'
    const unseen = dice.map((_, at) => detail > 0 && thrower?.isUnderWay(at) === true)
    if (target instanceof Element && target.closest('[data-fast]')) onskip?.()
    // A die that turns out to be kept already must not be let go by the tap that asks for it.
    passedOver = wasTumbling ? dice.map(({ state }, at) => state === 'held' || !!unseen[at]) : []
  }

  function skipOnKey(event: KeyboardEvent) {
    if (!event.repeat && !isTyping(event) && !/^(Tab|Shift)$/.test(event.key)) onskip?.()
  }
</script>

<svelte:window onclickcapture={skipOnTap} onkeydowncapture={skipOnKey} />

<div
  class={['dice', { swipes: onroll }]}
  role="group"
  aria-label={t.table.dice}
  data-swipe
  data-motion={motion}
>
  <div
    class="felt"
    style:translate="{area.left}px {area.top}px"
    style:width="{area.width}px"
    style:height="{area.height}px"
  ></div>
  {#each cast as die, at (at)}
    <DiePlace
      {...board}
      {...die}
      {at}
      hidden={die.moves && Throw !== undefined && !isStill}
      ondie={ondie && (() => passedOver[at] || ondie(at))}
    />
  {/each}
  {#if Throw}
    {const celebrates = $derived(!motion && (board.mood === 'hot' || board.mood === 'win'))}
    <Throw {stage} {isStill} {celebrates} {onroll} bind:this={thrower} />
  {/if}
</div>

<style>
  .dice {
    position: absolute;
    inset: 0;
    pointer-events: none;
    user-select: none;
  }

  .swipes .felt {
    pointer-events: auto;
  }

  /* Where large text makes the page scroll, a swipe must scroll it. */
  :global(main:not(.scrolling)) .swipes {
    touch-action: pinch-zoom;
  }
</style>
