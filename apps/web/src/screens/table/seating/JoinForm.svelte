<script lang="ts">
  import { MAX_PLAYERS } from '@tenk/rules'
  import { settings } from '../../../device/settings.svelte.ts'
  import { t } from '../../../i18n/index.ts'
  import Form from '../../../ui/Form.svelte'
  import Lazy from '../../../ui/Lazy.svelte'
  import NameField from '../../../ui/NameField.svelte'
  import type { Session } from '../../../session/session.svelte.ts'

  const { session }: { session: Session } = $props()

  /** Someone removed cannot ask for a seat at a locked table. */
  const barred = $derived(session.lockedOut && session.room.removed?.includes(session.device))

  const join = () => session.closeAfter(session.sit(settings.name.value))
  const loadPeople = () => import('./OwnPeople.svelte')
</script>

{#if session.lockedOut}
  <p>{t.refusals.room_locked}</p>
{:else if session.seated.length >= MAX_PLAYERS}
  <p>{t.refusals.room_full}</p>
{:else}
  <Form action={t.lobby.join} big onsubmit={join}>
    <NameField label={t.home.yourName} bind:value={settings.name.value} />
  </Form>
  {#if settings.player.value}<Lazy load={loadPeople} props={{ session }} quiet />{/if}
{/if}
{#if session.seated.length > 0 && !barred}
  <button class="link" onclick={() => session.open('askSeat')}>{t.lobby.hadSeat}</button>
{/if}
