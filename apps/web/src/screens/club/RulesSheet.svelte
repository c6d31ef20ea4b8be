<!-- @component The club's rule sets. A member starts a table with one, and an organiser keeps the list. -->
<script lang="ts">
  import { newToken } from '@tenk/client'
  import { MAX_CLUB_RULE_SETS, type ClubRules } from '@tenk/protocol'
  import { rulesChoiceOf } from '@tenk/rules'
  import { api } from '../../device/api.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import EditorSheet from '../../rules/choosing/EditorSheet.svelte'
  import Picker from '../../rules/choosing/Picker.svelte'
  import { nextRules } from '../../rules/house-rules.ts'
  import type { TableRules } from '../../rules/table-rules.ts'
  import { summaryOf, titleOf } from '../../rules/wording.ts'
  import SendButton from '../../ui/SendButton.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import type { OpenClub } from './open-club.svelte.ts'

  const { club }: { club: OpenClub } = $props()

  const { ruleSets, organiser } = $derived(club.view)
  const keeping = $derived(club.sheet === 'rules')
  let adding = $state.raw<{ id: string; choice: TableRules } | null>(null)
  let edited = $state.raw<ClubRules | null>(null)

  async function save(id: string, { name, rules, preset }: TableRules) {
    const body = { name: name ?? titleOf(rules, preset), rules: rulesChoiceOf(rules, preset) }
    const send = () => api('PUT /api/clubs/:code/rules/:id', { code: club.code, id, body })
    if (await club.action.run(send, club.refresh)) adding = edited = null
  }

  async function forget(id: string) {
    const send = () => api('DELETE /api/clubs/:code/rules/:id', { code: club.code, id })
    if (await club.action.run(send, club.refresh)) edited = null
  }

  function pick(choice: TableRules) {
    adding &&= { ...adding, choice }
    return true
  }
</script>

{#if edited}
  {const { id } = $derived(edited)}
  <EditorSheet
    start={edited}
    onsave={(choice) => save(id, choice)}
    onforget={() => forget(id)}
    onclose={() => (edited = null)}
  />
{:else if adding}
  <Picker
    title={clubWords.rules.add}
    current={adding.choice}
    use={pick}
    forTable={false}
    onclose={() => (adding = null)}
  >
    {#snippet next()}
      <SendButton class="button primary" onclick={() => adding && save(adding.id, adding.choice)}>
        {clubWords.rules.add}
      </SendButton>
    {/snippet}
  </Picker>
{:else}
  <Sheet title={keeping ? clubWords.rules.title : clubWords.tables.whichRules} onclose={club.close}>
    {#if keeping}<p class="note">
        {ruleSets.length > 0 ? clubWords.rules.why : clubWords.rules.none}
      </p>{/if}
    {#each ruleSets as set (set.id)}
      <section class="panel stack">
        <h3><bdi>{set.name}</bdi></h3>
        <p class="note">{summaryOf(set.rules)}</p>
        <div class="split">
          {#if keeping && organiser}
            <button
              class="button"
              aria-label="{sheetWords.rules.editHouse}: {set.name}"
              onclick={() => (edited = set)}
            >
              {sheetWords.rules.editHouse}
            </button>
          {/if}
          <SendButton
            class={['button', { primary: !keeping }]}
            aria-label="{clubWords.tables.start}: {set.name}"
            onclick={() => club.startTable(set)}
          >
            {clubWords.tables.start}
          </SendButton>
        </div>
      </section>
    {/each}
    {#if keeping && organiser && ruleSets.length >= MAX_CLUB_RULE_SETS}
      <p class="note">{clubWords.rules.full(MAX_CLUB_RULE_SETS)}</p>
    {:else if keeping && organiser}
      <button class="button" onclick={() => (adding = { id: newToken(), choice: nextRules() })}>
        {clubWords.rules.add}
      </button>
    {/if}
  </Sheet>
{/if}

<style>
  section {
    gap: 0.375rem;
  }

  h3 {
    font-size: 1.0625rem;
  }
</style>
