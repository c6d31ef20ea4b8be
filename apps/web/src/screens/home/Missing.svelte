<script lang="ts">
  import type { RefusalCode } from '@tenk/protocol'
  import { t } from '../../i18n/index.ts'
  import { explain } from '../../i18n/refusals.ts'
  import HomeSheets from './HomeSheets.svelte'
  import Hero from './Hero.svelte'
  import { NewTable } from '../../session/new-table.svelte.ts'

  const { refusal }: { refusal?: RefusalCode | null } = $props()

  const code = $derived(refusal ?? 'room_not_found')
  const unknown = $derived(code === 'room_not_found')
  const title = $derived(unknown ? t.home.missing : t.home.closed)
  const newTable = new NewTable()
  let enteringCode = $state(false)
</script>

<svelte:head><title>{title} · {t.app.name}</title></svelte:head>

<main class="stack">
  <Hero faces={[2, 3, 4, 6, 2]} {title} line={unknown ? t.home.missingWhy : explain(code)} />
  <button
    class="button primary big"
    aria-busy={newTable.waiting}
    onclick={() => newTable.withFriends()}
  >
    {t.home.startNew}
  </button>
  <button class="button" onclick={() => (enteringCode = true)}>{t.home.enterCode}</button>
  <HomeSheets {newTable} bind:enteringCode />
</main>

<style>
  main {
    max-width: 30rem;
    min-height: min(100vh - var(--map-below), 44rem);
    margin: auto;
    padding: var(--rim);
  }
</style>
