<!-- @component Calls someone who shares this phone, but sits at another table, when it is their turn. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { tablesOf } from '../../../clubs/night-tables.ts'
  import { api } from '../../../device/api.ts'
  import { playSound, vibrate } from '../../../device/sound.ts'
  import { nightWords } from '../../../i18n/night.ts'
  import { announcer } from '../../../ui/announcer.svelte.ts'
  import { Request } from '../../../ui/request.svelte.ts'

  const { club, here }: { club: string; here: string } = $props()

  const PAUSE_MS = 2000
  const BUZZ_MS = [200, 100, 200]

  const request = new Request((signal) => api('GET /api/clubs/:code/night', { code: club, signal }))
  const page = $derived(request.value)

  // A phone with one person has no other table, and asks only once.
  $effect(() => {
    if (!page || page.own.length < 2 || page.night?.over) return undefined
    const timer = setTimeout(request.retry, PAUSE_MS)
    return () => clearTimeout(timer)
  })

  /** A stand-in's turns pass too quickly to call, so it is called for as long as it plays. */
  const [call] = $derived(
    tablesOf(page?.night ?? null, page?.own ?? [])
      .filter(({ code }) => code !== here)
      .flatMap(({ code, number, toMove, away }) =>
        (page?.own ?? [])
          .filter(({ id }) => id === toMove || away.includes(id))
          .map(({ id, name }) => {
            const say = away.includes(id) ? nightWords.night.standInAt : nightWords.night.turnAt
            return { code, words: say(name, number) }
          }),
      ),
  )
  const words = $derived(call?.words)

  $effect(() => {
    const said = words
    if (!said) return
    untrack(() => {
      announcer.announce(said)
      playSound('turn')
      vibrate(BUZZ_MS)
    })
  })
</script>

{#if call}
  <nav aria-label={nightWords.night.title}>
    <a class="button primary" href="r/{call.code}">{call.words}</a>
  </nav>
{/if}

<style>
  /* Over the header's left, so that no die or button moves and the menu stays in reach. */
  nav {
    position: fixed;
    top: max(0.25rem, env(safe-area-inset-top));
    left: max(0.5rem, env(safe-area-inset-left));
    z-index: 5;
    max-width: calc(100% - 5.5rem);
  }
</style>
