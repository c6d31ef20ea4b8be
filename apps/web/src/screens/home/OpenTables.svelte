<script lang="ts">
  import { fetchRoom } from '@tenk/client'
  import type { RoomSummary } from '@tenk/protocol'
  import { root } from '../../device/router.svelte.ts'
  import { forgetTable, knownTables, type KnownTable } from '../../device/memory.ts'
  import { locale, t } from '../../i18n/index.ts'
  import { shownNames } from '../../ui/shown-name.ts'

  let tables = $state.raw<(RoomSummary & { ownTurn: boolean })[]>([])

  async function lookUp({ code, device }: KnownTable) {
    const found = await fetchRoom(root, code)
    if (found.ok) return [{ ...found.value, ownTurn: found.value.toMove === device }]
    if (found.code === 'room_not_found') forgetTable(code)
    return []
  }

  async function refresh() {
    if (!document.hidden) tables = (await Promise.all(knownTables().map(lookUp))).flat()
  }

  void refresh()
</script>

<svelte:document onvisibilitychange={refresh} />

{#if tables.length > 0}
  <ul class="stack" aria-label={t.home.tables}>
    {#each tables as { code, phase, players, ownTurn } (code)}
      <li>
        <a class={['panel row', { ownTurn }]} href="r/{code}">
          <span class="grow">
            <strong>{ownTurn ? t.home.yourTurnAt(code) : `${code} · ${t.room[phase]}`}</strong>
            <span class="note clip">
              {locale.format.list(shownNames(players).map((who) => who.name))}
            </span>
          </span>
          <span class="note">{t.home.resume}</span>
        </a>
      </li>
    {/each}
  </ul>
{/if}

<style>
  a {
    padding-block: 0.5rem;
    text-decoration: none;
  }

  .clip {
    display: block;
  }

  .ownTurn strong {
    color: var(--brass);
  }
</style>
