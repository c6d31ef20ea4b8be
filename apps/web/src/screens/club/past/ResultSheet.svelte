<!-- @component Adds the result of a game that the club's members played with real dice. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { newToken } from '@tenk/client'
  import type { OldGame } from '@tenk/protocol'
  import ByNameSheet from '../../../clubs/ByNameSheet.svelte'
  import { clubWords } from '../../../clubs/words/index.ts'
  import { api } from '../../../device/api.ts'
  import { announcer } from '../../../ui/announcer.svelte.ts'
  import { today } from '../../../ui/dates.ts'
  import Sheet from '../../../ui/Sheet.svelte'
  import type { OpenClub } from '../open-club.svelte.ts'
  import ResultForm from '../../../clubs/ResultForm.svelte'

  const { club }: { club: OpenClub } = $props()

  /** A result that is sent again, because no answer came, replaces itself. */
  const id = newToken()
  let form = $state<ReturnType<typeof ResultForm>>()
  let adding = $state(false)
  /** Shown at once, though the club's page has yet to list them. */
  let added = $state<{ name: string; shown: string }[]>([])

  const people = $derived([
    ...club.members
      .filter((it) => !it.mergedInto)
      .map(({ id, who }) => ({ name: id, shown: who.name })),
    ...added.filter(({ name }) => !club.member(name)),
  ])

  function onadded(member: string, shown: string) {
    if (!people.some(({ name }) => name === member)) {
      added.push({ name: member, shown })
      form?.toggle(member)
    }
    club.refresh()
  }

  async function save({ date, players, winner }: OldGame & { winner: number }) {
    const body = {
      date: date ?? undefined,
      players: players.map(({ name: member, score }) => ({ name: '', member, score })),
      winner,
    }
    const send = () => api('PUT /api/clubs/:code/real-dice/:id', { code: club.code, id, body })
    if (!(await club.action.run(send, club.refresh))) return
    club.close()
    announcer.show(clubWords.menu.saved)
  }
</script>

<Sheet title={clubWords.result.title} onclose={club.close}>
  <ResultForm
    bind:this={form}
    {people}
    start={{ date: today(), players: [], winner: null }}
    of="result"
    onsave={save}
  >
    {#if club.view.organiser}
      <button type="button" class="button small" onclick={() => (adding = true)}>
        <Plus />{clubWords.byName.add}
      </button>
    {/if}
  </ResultForm>
</Sheet>
{#if adding}<ByNameSheet code={club.code} {onadded} onclose={() => (adding = false)} />{/if}
