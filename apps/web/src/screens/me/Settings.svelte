<!-- @component The people who share this device, its language, sound and alerts, and the player's devices. -->
<script lang="ts">
  import MonitorSmartphone from '@lucide/svelte/icons/monitor-smartphone'
  import Plus from '@lucide/svelte/icons/plus'
  import type { Person } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import AlertSettings from '../../alerts/AlertSettings.svelte'
  import { api } from '../../device/api.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import PersonSwitch from '../../people/PersonSwitch.svelte'
  import { me } from '../../people/profile.svelte.ts'
  import { shownPeople, shownSelf } from '../../people/who.svelte.ts'
  import AboutLink from '../../ui/AboutLink.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import LanguageSelect from '../../ui/LanguageSelect.svelte'
  import Card from '../../ui/Card.svelte'
  import Page from '../../ui/Page.svelte'
  import Row from '../../ui/Row.svelte'
  import Switch from '../../ui/Switch.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Continue from '../../people/Continue.svelte'
  import DeviceList from './DeviceList.svelte'
  import PersonSheet from './PersonSheet.svelte'
  import { youWords } from './words/index.ts'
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

<Page title={youWords.settings.title} back="me" wide>
  <div class="columns">
    <div class="stack">
      {#if profile.value}
        <PersonSwitch />
        <Row
          title={settings.name.value || t.who.noName}
          note={meWords.page.change}
          onclick={() => (edited = { person: me.person, isSelf: true })}
        >
          {#snippet picture()}{#if who}<Avatar {who} />{/if}{/snippet}
        </Row>
        <Card label={meWords.people.title}>
          <p class="note">{meWords.people.why}</p>
          {#each others as { person, who } (person.id)}
            <Row
              title={who.name}
              aria-label={meWords.people.change(who.name)}
              onclick={() => (edited = { person })}
            >
              {#snippet picture()}<Avatar {who} />{/snippet}
            </Row>
          {/each}
          <Row icon={Plus} title={meWords.people.add} onclick={() => (edited = {})} />
        </Card>
      {/if}
      {#if profile.value ?? profile.failed}
        <Card label={youWords.settings.device}>
          <Switch
            label={youWords.settings.sound}
            checked={settings.sound.value}
            onchange={(on) => (settings.sound.value = on)}
          />
          <div class="row language"><span>{t.app.language}</span><LanguageSelect /></div>
        </Card>
      {/if}
    </div>
    <div class="stack">
      <RequestStatus request={profile.value ? devices : profile} />
      {#if profile.value}
        <Row icon={MonitorSmartphone} title={t.who.continue} onclick={() => (going = {})} />
      {/if}
      {#if devices.value}
        <Card label={meWords.page.alerts}><AlertSettings /></Card>
        <DeviceList all={devices.value} refresh={devices.retry} />
      {/if}
    </div>
  </div>
  <AboutLink />
</Page>

{#if edited}<PersonSheet {...edited} onsend={send} onclose={() => (edited = undefined)} />{/if}
{#if going}<Continue {...going} onclose={back} />{/if}

<style>
  .language {
    flex-wrap: wrap;
    justify-content: space-between;
    font-weight: 600;
  }
</style>
