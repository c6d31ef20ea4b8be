<!-- @component Loads the page of a section. -->
<script lang="ts">
  import type { Section } from '@tenk/protocol'
  import type { Component } from 'svelte'
  import Lazy from '../ui/Lazy.svelte'

  const { section, path }: { section: Section; path: string[] } = $props()

  const PAGES: Record<Section, () => Promise<{ default: Component<{ path: string[] }> }>> = {
    me: () => import('../screens/me/Page.svelte'),
    games: () => import('../screens/games/Page.svelte'),
    c: () => import('../screens/club/Page.svelte'),
    night: () => import('../screens/night/Page.svelte'),
    learn: () => import('../screens/learn/Page.svelte'),
    puzzles: () => import('../screens/puzzles/Page.svelte'),
    analysis: () => import('../screens/analysis/Page.svelte'),
    daily: () => import('../screens/daily/Page.svelte'),
    pad: () => import('../screens/pad/Page.svelte'),
    more: () => import('../screens/home/more/Page.svelte'),
  }
</script>

<Lazy load={PAGES[section]} props={{ path }} />
