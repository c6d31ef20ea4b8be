<!-- @component Loads the page of a section. -->
<script lang="ts">
  import type { Section } from '@tenk/protocol'
  import type { Component } from 'svelte'
  import Lazy from '../ui/Lazy.svelte'

  const { section, path }: { section: Section; path: string[] } = $props()

  type Page = Component<{ path: string[] }> | Component<Record<string, never>>

  const PAGES: Record<Section, () => Promise<{ default: Page }>> = {
    me: () => import('../screens/me/Page.svelte'),
    games: () => import('../screens/games/Page.svelte'),
    c: () => import('../screens/club/Page.svelte'),
    night: () => import('../screens/night/Page.svelte'),
    lesson: () => import('../screens/lesson/Page.svelte'),
    learn: () => import('../screens/lesson/Page.svelte'),
    puzzles: () => import('../screens/puzzles/Page.svelte'),
    analysis: () => import('../screens/analysis/Page.svelte'),
    daily: () => import('../screens/daily/Page.svelte'),
    pad: () => import('../screens/pad/Page.svelte'),
    more: () => import('../screens/home/more/Page.svelte'),
  }
  // A page that has no use for the path takes no props.
  const load = $derived(PAGES[section] as () => Promise<{ default: Component<{ path: string[] }> }>)
</script>

<Lazy {load} props={{ path }} />
