<!-- @component The four places of the app: a bar on a phone, and a column at the side of a desktop. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open'
  import Dice from '@lucide/svelte/icons/dice-3'
  import User from '@lucide/svelte/icons/user'
  import Users from '@lucide/svelte/icons/users'
  import type { Route } from '../device/route.ts'
  import { t } from '../i18n/index.ts'

  /** `query` is added to each address. */
  const { route, query = '' }: { route: Route; query?: string } = $props()

  /** Every page that is not named here belongs to Play. */
  const PLACES = [
    { name: 'play', href: './', Icon: Dice, pages: [] },
    {
      name: 'learn',
      href: 'learn',
      Icon: BookOpen,
      pages: ['learn', 'lesson', 'puzzles', 'analysis', 'fair'],
    },
    { name: 'clubs', href: 'c', Icon: Users, pages: ['c', 'night'] },
    { name: 'you', href: 'me', Icon: User, pages: ['me', 'games', 'review'] },
  ] as const

  const page = $derived('section' in route ? route.section : route.page)
  const here = $derived(PLACES.find(({ pages }) => pages.some((it) => it === page)) ?? PLACES[0])

  function takeRoom() {
    const { classList } = document.documentElement
    classList.add('mapped')
    return () => classList.remove('mapped')
  }
</script>

<nav aria-label={t.map.title} {@attach takeRoom}>
  <strong aria-hidden="true">{t.app.name}</strong>
  {#each PLACES as place (place)}
    <a href={place.href + query} aria-current={place === here}>
      <place.Icon />
      <span>{t.map[place.name]}</span>
    </a>
  {/each}
</nav>

<style>
  /* The bar does not grow with large text, which needs the room for the page. */
  :global(:root.mapped) {
    --map-below: calc(56px + env(safe-area-inset-bottom));
  }

  nav {
    position: fixed;
    inset: auto 0 0;
    z-index: 6;
    display: flex;
    height: var(--map-below);
    padding-bottom: env(safe-area-inset-bottom);
    background: var(--panel);
    box-shadow: 0 -1px var(--raised);
  }

  strong {
    display: none;
  }

  a {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 2px;
    color: var(--muted);
    font-size: 18px;
    font-weight: 650;
    outline-offset: -3px;
    text-decoration: none;
  }

  span {
    font-size: min(0.75rem, 14px);
  }

  [aria-current='true'] {
    color: var(--accent);
    font-weight: 800;
  }

  @media (min-width: 50em) {
    :global(:root.mapped) {
      --map-below: 0px;
      --map-beside: calc(12rem + env(safe-area-inset-left));
    }

    nav {
      inset: 0 auto 0 0;
      flex-direction: column;
      gap: 0.25rem;
      width: var(--map-beside);
      height: auto;
      padding: 1.5rem 0.75rem 0 calc(0.75rem + env(safe-area-inset-left));
      overflow-y: auto;
      box-shadow: 1px 0 var(--raised);
    }

    strong {
      display: block;
      margin: 0 0.875rem 1rem;
      color: var(--accent);
      font-size: 1.75rem;
      font-weight: 850;
      letter-spacing: -0.03em;
    }

    a {
      flex: none;
      grid-auto-flow: column;
      align-items: center;
      justify-content: start;
      gap: 0.75rem;
      min-height: 2.75rem;
      padding-inline: 0.875rem;
      border-radius: 0.875rem;
      font-size: 1rem;
    }

    span {
      font-size: inherit;
    }

    a:hover,
    [aria-current='true'] {
      background: var(--raised);
    }
  }

  @media print {
    :global(:root.mapped) {
      --map-below: 0px;
      --map-beside: 0px;
    }

    nav {
      display: none;
    }
  }
</style>
