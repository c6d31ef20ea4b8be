<script lang="ts">
  import { MAX_PLAYERS } from '@tenk/rules'
  import { settings } from '../../../device/settings.svelte.ts'
  import { t } from '../../../i18n/index.ts'
  import Form from '../../../ui/Form.svelte'
  import NameField from '../../../ui/NameField.svelte'
  import type { Session } from '../../../session/session.svelte.ts'

  const { session }: { session: Session } = $props()

  let name = $state(settings.name.value)

  async function join() {
    settings.name.value = name
    if (await session.sit(name)) session.close()
  }
</script>

{#if session.room.locked}
  <p>{t.refusals.room_locked}</p>
{:else if session.seated.length >= MAX_PLAYERS}
  <p>{t.refusals.room_full}</p>
{:else}
  <Form action={t.lobby.join} big onsubmit={join}>
    <NameField label={t.home.yourName} bind:value={name} />
  </Form>
{/if}
{#if session.seated.length > 0}
  <button class="link" onclick={() => session.open('askSeat')}>{t.lobby.hadSeat}</button>
{/if}
