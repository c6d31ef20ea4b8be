<!-- @component Waits for a stranger, from the moment that it opens. -->
<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe'
  import ShieldCheck from '@lucide/svelte/icons/shield-check'
  import Timer from '@lucide/svelte/icons/timer'
  import { onMount, untrack } from 'svelte'
  import { router } from '../../device/router.svelte.ts'
  import { wakeLock } from '../../device/wake-lock.ts'
  import { callPlayer } from '../../pairing/call.ts'
  import { waitAtNextTable } from '../../device/waiting.ts'
  import { Place } from '../../pairing/place.svelte.ts'
  import { onlineWords as words } from '../../pairing/words/index.ts'
  import { NewTable } from '../../session/new-table.svelte.ts'
  import NewTableSheets from '../../session/new-table/NewTableSheets.svelte'
  import AboutLink from '../../ui/AboutLink.svelte'
  import Card from '../../ui/Card.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Page from '../../ui/Page.svelte'
  import Row from '../../ui/Row.svelte'
  import Rival from './Rival.svelte'
  import Search from './Search.svelte'

  const RIVAL_AFTER_MS = 15_000

  const newTable = new NewTable()
  let offersRival = $state(false)

  // This comes before the place, which would otherwise be given up first.
  $effect(() => () => {
    if (newTable.challenge && !place.isHandedOn && waitAtNextTable()) place.handOn()
  })
  const place = new Place()
  const isOff = $derived(place.failed === 'forbidden')

  onMount(() => {
    const timer = setTimeout(() => (offersRival = true), RIVAL_AFTER_MS)
    wakeLock.want(true)
    return () => {
      clearTimeout(timer)
      wakeLock.want(false)
    }
  })

  $effect(() => {
    const { code } = place
    if (!code) return
    untrack(() => {
      place.handOn()
      callPlayer()
      router.replace(`r/${code}`)
    })
  })
</script>

<svelte:document onvisibilitychange={() => wakeLock.renew()} />

<Page title={words.title} back="./">
  {#if isOff}
    <Empty icon={Globe} title={words.off.title} note={words.off.note} />
  {:else}
    <Search {place} />
    <div class="stack" aria-live="polite">
      {#if offersRival}<Rival {newTable} />{/if}
    </div>
    {#if !offersRival}
      <Card>
        <Row icon={Timer} title={words.game.title} note={words.game.note} />
        <Row icon={ShieldCheck} title={words.safe.title} note={words.safe.note} />
      </Card>
    {/if}
  {/if}
  <AboutLink />
  {#snippet thumb()}
    {#if isOff}
      <a class="button primary big" href="computer">{words.off.instead}</a>
    {:else}
      <a class="button big" href="./">{words.cancel}</a>
    {/if}
  {/snippet}
</Page>
<NewTableSheets {newTable} />
