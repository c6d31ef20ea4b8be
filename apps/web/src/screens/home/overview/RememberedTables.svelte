<!-- @component
Tables that this browser remembers and the server has not listed: where it has only asked for a seat
or lost one, and all of them while the server is down.
-->
<script lang="ts">
  import Dice from '@lucide/svelte/icons/dice-3'
  import { request as ask, type Result } from '@tenk/client'
  import { isWorthResending, type RoomSummary } from '@tenk/protocol'
  import { askedSeatAt } from '../../../device/asked-seats.ts'
  import { deviceToken, forgetTable, knownTables } from '../../../device/memory.ts'
  import { root } from '../../../device/router.svelte.ts'
  import { historyWords } from '../../../i18n/history.ts'
  import { locale } from '../../../i18n/index.ts'
  import Row from '../../../ui/Row.svelte'
  import { Request } from '../../../ui/request.svelte.ts'
  import { shownNames } from '../../../ui/shown-name.ts'

  const { listed, lookUp }: { listed: string[]; lookUp: boolean } = $props()

  let known = $state.raw(knownTables())
  const tables = $derived(known.filter(({ code }) => !listed.includes(code)))
  let summaries = $state.raw<Partial<Record<string, RoomSummary>>>({})

  async function summarise(signal: AbortSignal): Promise<Result<true>> {
    const answers = await Promise.all(
      tables.map(async ({ code, device }) => {
        const asked = askedSeatAt(code, device)
        // Asking for a seat does not make a table one's own.
        const found = await (asked
          ? ask(root, 'GET /api/rooms/:code', { code, query: { key: asked.key }, signal })
          : ask(root, 'POST /api/rooms/:code/own', {
              code,
              body: { token: deviceToken() },
              signal,
            }))
        if (found.ok) summaries = { ...summaries, [code]: found.value }
        else if (found.code === 'room_not_found') forgetTable(code)
        return found.ok || !isWorthResending(found.code) ? [] : [found]
      }),
    )
    known = knownTables()
    return answers.flat()[0] ?? { ok: true, value: true }
  }

  // The links work without an answer, so a failure needs no word.
  new Request(summarise, { when: () => lookUp, key: () => listed.length })
</script>

{#each tables as { code, device } (code)}
  {const key = $derived(askedSeatAt(code, device)?.key)}
  {const names = $derived(shownNames(summaries[code]?.players ?? []).map((who) => who.name))}
  <Row
    href="r/{code}{key ? `#key=${key}` : ''}"
    icon={Dice}
    title={historyWords.home.table(code)}
    note={locale.format.list(names)}
  />
{/each}
