<!-- @component The player: their name and look, their people and their devices. -->
<script lang="ts">
  import AlertSettings from '../../alerts/AlertSettings.svelte'
  import { api } from '../../device/api.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { meWords } from './words/index.ts'
  import { me } from '../../people/profile.svelte.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import LanguageSelect from '../../ui/LanguageSelect.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { shownNames } from '../../ui/shown-name.ts'
  import DeviceList from './DeviceList.svelte'
  import Forget from './Forget.svelte'
  import Frame from './Frame.svelte'
  import People from './People.svelte'
  import PersonSheet from './PersonSheet.svelte'
  import Recovery from './Recovery.svelte'
  import Section from './Section.svelte'

  const { recoveryFirst }: { recoveryFirst: boolean } = $props()

  const profile = new Request((signal) => me.ask('GET /api/me/profile', { signal }))
  const devices = new Request((signal) => api('GET /api/me/devices', { signal }), {
    key: () => settings.player.value,
    when: () => profile.value !== null,
  })

  const name = $derived(me.unsentName ?? me.profile?.name ?? '')
  const look = $derived(me.profile?.look ?? null)
  const [who] = $derived(shownNames([{ name: name || '?', look }]))
  let editing = $state(false)
</script>

<Frame title={name || (profile.value ? meWords.page.noName : meWords.page.title)}>
  {#snippet picture()}
    {#if who}<div class="picture"><Avatar {who} /></div>{/if}
  {/snippet}
  <RequestStatus request={profile.value ? devices : profile} />
  {#if profile.value}
    <div class="split">
      <button class="button" onclick={() => (editing = true)}>{meWords.page.change}</button>
      <a class="button" href="games">{meWords.page.games}</a>
    </div>
  {/if}
  {#if devices.value}
    {#if recoveryFirst}
      <Recovery madeAt={devices.value.recoveryMadeAt} refresh={devices.retry} />
    {/if}
    <DeviceList devices={devices.value.devices} refresh={devices.retry} />
    {#if !recoveryFirst}
      <Recovery madeAt={devices.value.recoveryMadeAt} refresh={devices.retry} />
    {/if}
    <People />
    <Section title={meWords.page.alerts}><AlertSettings /></Section>
    <Forget devices={devices.value} />
  {/if}
  <div class="row foot">
    <a class="link" href="me/privacy">{meWords.privacy.title}</a>
    <LanguageSelect />
  </div>
</Frame>

{#if editing}
  <PersonSheet
    title={meWords.page.change}
    person={{ name, look }}
    note={meWords.person.later}
    save={(change) => me.change({ ...change, samePerson: true }, true)}
    onclose={() => (editing = false)}
  />
{/if}

<style>
  .picture {
    font-size: min(2.5rem, 14vw);
  }

  .foot {
    flex-wrap: wrap;
    justify-content: space-between;
    padding-left: 0.25rem;
  }
</style>
