<!-- @component The tables where this device has a seat. They are listed even if the server is down. -->
<script lang="ts">
  import { fetchOwnRoom, fetchRoom, type Result } from '@tenk/client'
  import { isWorthResending, type RoomSummary } from '@tenk/protocol'
  import { askedSeatAt } from '../../device/asked-seats.ts'
  import { deviceToken, forgetTable, knownTables } from '../../device/memory.ts'
  import { root } from '../../device/router.svelte.ts'
  import { locale, t } from '../../i18n/index.ts'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { shownNames } from '../../ui/shown-name.ts'

  let tables = $state.raw(knownTables())
  let summaries = $state.raw<Partial<Record<string, RoomSummary>>>({})

  async function lookUp(signal: AbortSignal): Promise<Result<true>> {
    const answers = await Promise.all(
      knownTables().map(async ({ code, device }) => {
        // Asking for a seat does not make a table one's own.
        const found = await (askedSeatAt(code, device)
          ? fetchRoom(root, code, { signal })
          : fetchOwnRoom(root, code, deviceToken(), { signal }))
        if (found.ok) summaries = { ...summaries, [code]: found.value }
        else if (found.code === 'room_not_found') forgetTable(code)
        return found.ok || !isWorthResending(found.code) ? [] : [found]
      }),
    )
    tables = knownTables()
    return answers.flat()[0] ?? { ok: true, value: true }
  }

  const request = new Request(lookUp)
</script>

<svelte:document onvisibilitychange={() => document.hidden || request.retry()} />

{#if tables.length > 0}
  <ul class="stack" aria-label={t.home.tables}>
    {#each tables as { code, device } (code)}
      {const summary = $derived(summaries[code])}
      {const ownTurn = $derived(summary?.toMove === device)}
      {const names = $derived(shownNames(summary?.players ?? []).map((who) => who.name))}
      <li>
        <a class={['panel row', { ownTurn }]} href="r/{code}">
          <span class="grow">
            <strong>
              {ownTurn
                ? t.home.yourTurnAt(code)
                : summary
                  ? `${code} · ${t.room[summary.phase]}`
                  : code}
            </strong>
            <span class="note clip">{locale.format.list(names) || '\u00a0'}</span>
          </span>
          <span class="note">{t.home.resume}</span>
        </a>
      </li>
    {/each}
  </ul>
  {#if request.failed || tables.some(({ code }) => !summaries[code])}<RequestStatus
      {request}
    />{/if}
{/if}

<style>
  a {
    flex-wrap: wrap;
    row-gap: 0;
    padding-block: 0.5rem;
    text-decoration: none;
  }

  .grow {
    flex-basis: 8rem;
  }

  .clip {
    display: block;
  }

  .ownTurn strong {
    color: var(--brass);
  }
</style>
