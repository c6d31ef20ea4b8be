<script lang="ts">
  import type { RefusalCode } from '@tenk/protocol'
  import { t } from '../../i18n/index.ts'
  import { explain } from '../../i18n/refusals.ts'
  import Header from '../../ui/Header.svelte'
  import RequestStatus from '../../ui/RequestStatus.svelte'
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

<main class="narrow-page stack">
  <Header />
  <Hero faces={[2, 3, 4, 6, 2]} {title} line={unknown ? t.home.missingWhy : explain(code)} />
  <button
    class="button primary big"
    aria-busy={newTable.waiting}
    onclick={() => newTable.start('friends')}
  >
    {t.home.startNew}
  </button>
  <button class="button" onclick={() => (enteringCode = true)}>{t.home.enterCode}</button>
  {#if !newTable.needsPassword && newTable.failed}<RequestStatus request={newTable} />{/if}
</main>

<HomeSheets {newTable} bind:enteringCode />
