<!-- @component Whoever is using this device, the others who share it, and the player's devices. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import type { Person } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import AlertSettings from '../../alerts/AlertSettings.svelte'
  import { api } from '../../device/api.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import PersonSwitch from '../../people/PersonSwitch.svelte'
  import { me } from '../../people/profile.svelte.ts'
  import { shownPeople, shownSelf } from '../../people/who.svelte.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import LanguageSelect from '../../ui/LanguageSelect.svelte'
  import Name from '../../ui/Name.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Continue from '../../people/Continue.svelte'
  import DeviceList from './DeviceList.svelte'
  import Frame from './Frame.svelte'
  import PersonSheet from './PersonSheet.svelte'
  import Section from './Section.svelte'
  import { meWords } from '../../people/words/index.ts'

  /** `opens` is the part of the address that leads straight to a sheet. */
  const props: { opens?: string } = $props()
  const opens = untrack(() => props.opens)

  const profile = new Request((signal) => me.ask('GET /api/me/profile', { signal }))
  const devices = new Request((signal) => api('GET /api/me/devices', { signal }), {
    key: () => settings.player.value,
    when: () => profile.value !== null,
  })

  const who = $derived(shownSelf())
  const others = $derived(shownPeople().filter(({ person }) => person !== me.person))
  let edited = $state.raw<{ person?: Person; isSelf?: boolean }>()
  let going = $state.raw<{ person?: Person; later?: boolean } | undefined>(
    opens === 'continue' || opens === 'recovery' ? { later: opens === 'recovery' } : undefined,
  )

  function send(person: Person) {
    edited = undefined
    going = { person }
  }

  function back() {
    going = undefined
    devices.retry()
  }
</script>

<Frame title={settings.name.value || (profile.value ? t.who.noName : meWords.page.title)}>
  {#snippet picture()}
    {#if who}<div class="picture"><Avatar {who} /></div>{/if}
  {/snippet}
  <RequestStatus request={profile.value ? devices : profile} />
  {#if profile.value}
    <PersonSwitch />
    <div class="split">
      <button class="button" onclick={() => (edited = { person: me.person, isSelf: true })}>
        {meWords.page.change}
      </button>
      <a class="button" href="games">{t.home.games}</a>
    </div>
    <button class="button primary" onclick={() => (going = {})}>{t.who.continue}</button>
    <Section title={meWords.people.title} why={meWords.people.why}>
      {#each others as { person, who } (person.id)}
        <button
          class="row person"
          aria-label={meWords.people.change(who.name)}
          onclick={() => (edited = { person })}
        >
          <Avatar {who} /><span class="grow"><Name {who} /></span><ChevronRight />
        </button>
      {/each}
      <button class="button" onclick={() => (edited = {})}>{meWords.people.add}</button>
    </Section>
  {/if}
  {#if devices.value}
    <Section title={meWords.page.alerts}><AlertSettings /></Section>
    <DeviceList all={devices.value} refresh={devices.retry} />
  {/if}
  <div class="row foot">
    <a class="link" href="me/privacy">{meWords.privacy.title}</a>
    <LanguageSelect />
  </div>
</Frame>

{#if edited}<PersonSheet {...edited} onsend={send} onclose={() => (edited = undefined)} />{/if}
{#if going}<Continue {...going} onclose={back} />{/if}

<style>
  .picture {
    font-size: min(2.5rem, 14vw);
  }

  .person {
    min-height: 2.75rem;
    text-align: start;
  }

  .foot {
    flex-wrap: wrap;
    justify-content: space-between;
    padding-left: 0.25rem;
  }
</style>
