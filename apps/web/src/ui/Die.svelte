<!-- @component
A die one em wide. It is a cube only while it tumbles, which spares an old phone the layers.
-->
<script lang="ts">
  import Pips from './Pips.svelte'

  interface Props {
    face: number
    tumbling?: boolean
    /** Any whole number; it varies the spin. */
    seed?: number
  }
  const { face, tumbling = false, seed = 0 }: Props = $props()

  const TURNS = ['Y(180deg)', 'Y(90deg)', 'X(90deg)', 'X(-90deg)', 'Y(-90deg)']
  /** In the order of TURNS, so that opposite faces add up to seven. */
  const hidden = $derived([
    7 - face,
    ...[1, 2, 3, 4, 5, 6].filter((n) => n !== face && n !== 7 - face),
  ])
</script>

<span
  class={['die', { tumbling }]}
  style:--spin-x="{380 + ((seed * 97) % 260)}deg"
  style:--spin-y="{(seed % 2 ? 1 : -1) * (160 + ((seed * 61) % 220))}deg"
  style:--late="{(seed * 37) % 110}ms"
>
  <span class="cube">
    {#if tumbling}
      {#each TURNS as turn, side (turn)}
        <span class="side" style:transform="rotate{turn} translateZ(0.5em)">
          <Pips face={hidden[side] ?? face} />
        </span>
      {/each}
      {#each ['Z(0deg)', 'X(90deg)', 'Y(90deg)'] as turn (turn)}
        <span class="core" style:transform="rotate{turn}"></span>
      {/each}
    {/if}
    <span class="side front"><Pips {face} /></span>
  </span>
</span>

<style>
  .die,
  .cube {
    position: relative;
    display: block;
    width: 1em;
    height: 1em;
    forced-color-adjust: none;
  }

  .side,
  .core {
    position: absolute;
    inset: 0;
    border-radius: 20%;
    background: linear-gradient(150deg, #e9e2cd, #cfc6ab);
  }

  .side {
    padding: 4%;
    backface-visibility: hidden;
  }

  /* Fills the gaps that rounded sides leave at the corners. */
  .core {
    inset: 1%;
    animation: round 540ms var(--late) both;
  }

  .front {
    background: var(--tint, linear-gradient(150deg, #fffdf6 20%, #e9e1ca));
    /* Its near side and its shadow lie below it on screen, however it is turned. */
    --across: calc(sin(var(--tilt, 0deg)) * 1em);
    --down: calc(cos(var(--tilt, 0deg)) * 1em);
    box-shadow:
      inset 0 0 0.07em #b3ab94,
      0 0 0 var(--ring, 0) var(--brass),
      calc(var(--across) * 0.1) calc(var(--down) * 0.1) 0 #b3ab94,
      calc(var(--across) * 0.16) calc(var(--down) * 0.16) 0.18em var(--ring, 0) #0007;
  }

  .tumbling {
    animation: bounce 540ms var(--late) both;
  }

  .tumbling .cube {
    transform-style: preserve-3d;
    animation: spin 540ms var(--late) cubic-bezier(0.2, 0.55, 0.35, 1) both;
  }

  .tumbling .front {
    transform: translateZ(0.5em);
    box-shadow: none;
  }

  @keyframes spin {
    from {
      transform: rotateX(var(--spin-x)) rotateY(var(--spin-y)) rotateZ(70deg);
    }
    to {
      transform: rotateX(0) rotateY(0) rotateZ(0);
    }
  }

  @keyframes round {
    0%,
    70% {
      border-radius: 6%;
    }
  }

  @keyframes bounce {
    0% {
      transform: translateY(-0.75em) scale(1.05);
      animation-timing-function: ease-in;
    }
    35%,
    75% {
      transform: scale(0.94);
      animation-timing-function: ease-out;
    }
    55% {
      transform: translateY(-0.24em);
      animation-timing-function: ease-in;
    }
    87% {
      transform: translateY(-0.06em);
    }
  }
</style>
