<script lang="ts">
  import Map from '../app/Map.svelte'
  import Page from '../ui/Page.svelte'
  import Footer from './Footer.svelte'
  import { toGame, toPage } from './paths.ts'
  import Presets from './Presets.svelte'
  import { plainWords as words } from './words/index.ts'
</script>

<Page title={words.all.title} back={toPage('')} wide>
  <p class="note">{words.all.description}</p>
  <Presets />
  <Footer path="rules" />
</Page>
<Map route={{ page: 'section', section: 'learn', path: [] }} query={toGame('')} />

<style>
  p {
    padding-inline: 0.25rem;
  }
</style>
