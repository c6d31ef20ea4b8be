<!-- @component One burst of sparks from each of these dice. -->
<script lang="ts">
  import { middleOf, type Place } from '../layout.ts'

  const { places }: { places: Place[] } = $props()

  const SPARKS_PER_DIE = 7
</script>

{#each places as place, at (at)}
  {const { x, y } = $derived(middleOf(place))}
  <div style:translate="{x}px {y}px" style:font-size="{place.size}px">
    {#each { length: SPARKS_PER_DIE }, spark (spark)}
      <i
        style:rotate="{(spark * 360) / SPARKS_PER_DIE + at * 23}deg"
        style:animation-delay="{at * 55 + (spark % 3) * 30}ms"
      ></i>
    {/each}
  </div>
{/each}

<style>
  div,
  i {
    position: absolute;
    top: 0;
    left: 0;
  }

  i {
    width: 0.3em;
    height: 0.08em;
    border-radius: 1em;
    background: linear-gradient(90deg, var(--brass), var(--ivory));
    opacity: 0;
    transform-origin: 0 50%;
    animation: fly 620ms cubic-bezier(0.1, 0.7, 0.4, 1);
  }

  @keyframes fly {
    from {
      opacity: 1;
      transform: translateX(0.4em) scaleX(1.6);
    }
    70% {
      opacity: 1;
    }
    to {
      transform: translateX(1.35em) scaleX(0.3);
    }
  }
</style>
