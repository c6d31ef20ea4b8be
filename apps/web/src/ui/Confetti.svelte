<script lang="ts">
  const PIECES = 44
  const COLOURS = ['#f2b84b', '#f6f1e4', '#6ec6ea', '#f28fab', '#8fe0b0']
</script>

<div aria-hidden="true">
  {#each { length: PIECES }, piece (piece)}
    <i
      style:left="{(piece * 61) % 100}%"
      style:background={COLOURS[piece % COLOURS.length]}
      style:animation-delay="{(piece * 173) % 900}ms"
      style:animation-duration="{1900 + ((piece * 331) % 1300)}ms"
      style:--drift="{((piece * 47) % 30) - 15}vw"
    ></i>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 6;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -1rem;
    width: 0.5rem;
    height: 0.8rem;
    border-radius: 2px;
    animation: fall ease-in both;
  }

  @keyframes fall {
    to {
      transform: translate(var(--drift), 110vh) rotate3d(1, 2, 1, 900deg);
    }
  }
</style>
