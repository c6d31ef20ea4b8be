<script lang="ts">
  import Die from '../../ui/Die.svelte'
  import { TUMBLE_MS, wantsStillness } from '../../ui/motion.ts'

  interface Props {
    faces: number[]
    title?: string
    line?: string
    huge?: boolean
  }
  const { faces, title, line, huge = false }: Props = $props()

  const TILTS = [-11, 5, -3, 14, -6]

  let tumbling = $state(!wantsStillness())
  $effect(() => {
    const timer = setTimeout(() => (tumbling = false), TUMBLE_MS)
    return () => clearTimeout(timer)
  })
</script>

<div class="hero">
  <div class="dice">
    {#each faces as face, at (at)}
      <span style:transform="rotate({TILTS[at]}deg)"><Die {face} {tumbling} seed={at + 1} /></span>
    {/each}
  </div>
  {#if title}
    <h1 class={{ huge }}>{title}</h1>
    <p>{line}</p>
  {/if}
</div>

<style>
  .hero {
    display: grid;
    flex: 1;
    place-content: center;
    gap: 0.25rem;
    padding: 0 0 min(1rem, 2vh);
    background: radial-gradient(closest-side, var(--raised), transparent);
    text-align: center;
    text-wrap: balance;
  }

  .dice {
    display: flex;
    justify-content: center;
    gap: 0.16em;
    margin-bottom: 0.3em;
    font-size: min(3.25rem, 13vw, 7vh);
  }

  h1 {
    color: var(--accent);
    font-size: min(2rem, 13vw);
    font-weight: 850;
    letter-spacing: -0.03em;
  }

  .huge {
    font-size: min(4.25rem, 22vw, 8.5vh);
    line-height: 1.05;
  }

  @media (min-width: 50em) {
    .dice {
      font-size: min(4.5rem, 5vw);
    }

    .huge {
      font-size: min(6rem, 8vw);
    }
  }

  @media (max-height: 30em) {
    .dice {
      font-size: min(2rem, 9vh);
    }

    .huge {
      font-size: min(2.5rem, 12vh);
    }
  }

  p {
    color: var(--muted);
    font-size: 0.9375rem;
  }
</style>
