<script lang="ts">
  import { settings } from '../../../device/settings.svelte.ts'
  import { t } from '../../../i18n/index.ts'
  import Form from '../../../ui/Form.svelte'
  import Lazy from '../../../ui/Lazy.svelte'
  import NameField from '../../../ui/NameField.svelte'
  import type { Session } from '../../../session/session.svelte.ts'

  const { session }: { session: Session } = $props()

  const join = () => session.closeAfter(session.sit(settings.name.value))
  const loadPeople = () => import('./OwnPeople.svelte')
</script>

{#if session.noSeat}
  <p>{t.refusals[session.noSeat]}</p>
{:else}
  <Form action={t.lobby.join} big onsubmit={join}>
    <NameField label={t.home.yourName} bind:value={settings.name.value} />
  </Form>
  {#if settings.player.value}<Lazy load={loadPeople} props={{ session }} quiet />{/if}
{/if}
{#if session.askable.length > 0}
  <button class="link" onclick={() => session.open('askSeat')}>{t.lobby.hadSeat}</button>
{/if}
