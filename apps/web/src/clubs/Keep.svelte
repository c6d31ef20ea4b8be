<!-- @component Makes a club of a table in one tap. It asks only for a password, or which club is meant. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users'
  import { MAX_CLUB_NAME, type TableClub } from '@tenk/protocol'
  import { fitsIn } from '@tenk/rules'
  import { api } from '../device/api.ts'
  import { settings } from '../device/settings.svelte.ts'
  import { clubWords, explainForClub } from './words/index.ts'
  import { announcer } from '../ui/announcer.svelte.ts'
  import Form from '../ui/Form.svelte'
  import { Action } from '../ui/action.svelte.ts'
  import SendButton from '../ui/SendButton.svelte'
  import Sheet from '../ui/Sheet.svelte'
  import { isolate } from '../ui/shown-name.ts'
  import { NewClub } from './new-club.svelte.ts'
  import NewClubFields from './NewClubFields.svelte'
  import Row from '../ui/Row.svelte'

  interface Props {
    table: string
    /** For the new club, or empty. */
    name: string
    /** Those that the player is in already. */
    clubs: TableClub['clubs']
    onchange: () => void
  }
  const { table, name, clubs, onchange }: Props = $props()

  const newClub = new NewClub()
  let asking = $state(false)
  let password = $state('')

  const suggested = $derived(
    [name, settings.name.value && clubWords.make.suggested(settings.name.value)].find(
      (each) => each !== '' && fitsIn(each, MAX_CLUB_NAME),
    ) ?? clubWords.page.club,
  )

  function done() {
    asking = false
    announcer.show(clubWords.make.made)
    onchange()
  }

  async function make() {
    const named = {
      name: suggested,
      namedAfterMaker: suggested !== name && suggested !== clubWords.page.club,
    }
    const wanted = { ...named, table, password, rulesName: clubWords.make.ourRules }
    if (await newClub.make(wanted, done)) return
    if (newClub.failed && !asking) announcer.show(explainForClub(newClub.failed))
    else asking = true
  }

  const bringing = new Action(explainForClub)
  const bring = (code: string) =>
    bringing.run(() => api('POST /api/clubs/:code/tables', { code, body: { table } }), done)
</script>

<Row
  icon={Users}
  title={clubWords.make.keep}
  note={clubWords.make.keepWhy}
  onclick={() => (clubs.length > 0 || newClub.needsPassword ? (asking = true) : make())}
/>

{#if asking}
  <Sheet title={clubWords.make.keep} onclose={() => (asking = false)}>
    <p class="note">{clubWords.make.bringWhy}</p>
    {#each clubs as club (club.code)}
      <SendButton class="button primary" onclick={() => bring(club.code)}>
        {clubWords.make.bring(isolate(club.name))}
      </SendButton>
    {/each}
    {#if newClub.needsPassword}
      <Form action={clubWords.make.another} onsubmit={make}>
        <NewClubFields {newClub} bind:password />
      </Form>
    {:else}
      <NewClubFields {newClub} bind:password />
      <SendButton onclick={make}>{clubWords.make.another}</SendButton>
    {/if}
  </Sheet>
{/if}
