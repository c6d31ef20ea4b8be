<!-- @component Loads the page of a section. -->
<script lang="ts">
  import type { Section } from '@tenk/protocol'
  import type { Component } from 'svelte'
  import Lazy from '../ui/Lazy.svelte'

  const { section, path }: { section: Section; path: string[] } = $props()

  /** A section's page lies in the folder of its name, but for the clubs'. */
  const PAGES = import.meta.glob(['../screens/*/Page.svelte', '!../screens/review/*'])
  const folder = $derived(section === 'c' ? 'club' : section)
  // A page that has no use for the path takes no props.
  type Load = () => Promise<{ default: Component<{ path: string[] }> }>
  const load = $derived(PAGES[`../screens/${folder}/Page.svelte`] as Load)
</script>

<Lazy {load} props={{ path }} />
