<script lang="ts">
  import { untrack } from 'svelte'
  import { api } from '../../device/api.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import Form from '../../ui/Form.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import ClubNameField from './ClubNameField.svelte'
  import type { OpenClub } from './open-club.svelte.ts'

  const { club }: { club: OpenClub } = $props()

  const start = untrack(() => club.view)
  let name = $state(start.name)
  let timeZone = $state(start.timeZone)

  const own = new Intl.DateTimeFormat().resolvedOptions().timeZone
  // The oldest browsers cannot list the zones.
  const known =
    typeof Intl.supportedValuesOf === 'function' ? Intl.supportedValuesOf('timeZone') : []
  const zones = [start.timeZone, own, ...known].filter((zone, at, all) => all.indexOf(zone) === at)

  /** Only what was changed here, so as not to undo what another organiser did meanwhile. */
  const changes = $derived({
    name: name === start.name ? undefined : name,
    timeZone: timeZone === start.timeZone ? undefined : timeZone,
  })

  async function save() {
    const send = () => api('PATCH /api/clubs/:code', { code: club.code, body: changes })
    if (await club.action.run(send, club.refresh)) club.close()
  }
</script>

<Sheet
  title={clubWords.menu.settings}
  unsaved={Object.values(changes).some(Boolean)}
  onclose={club.close}
>
  <Form action={clubWords.menu.save} onsubmit={save}>
    <ClubNameField bind:value={name} />
    <label class="field">
      <span class="label">{clubWords.menu.timeZone}</span>
      <select class="input" onchange={(event) => (timeZone = event.currentTarget.value)}>
        {#each zones as zone (zone)}<option value={zone}>{zone.replaceAll('_', ' ')}</option>{/each}
      </select>
    </label>
    <p class="note">{clubWords.menu.timeZoneWhy}</p>
  </Form>
</Sheet>
