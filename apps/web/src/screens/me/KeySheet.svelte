<!-- @component A key for another of one's devices. It closes by itself once that is linked. -->
<script lang="ts">
  import { LINK_KEY_MINUTES } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import { api } from '../../device/api.ts'
  import { t } from '../../i18n/index.ts'
  import { meWords } from './words/index.ts'
  import { me } from '../../people/profile.svelte.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import Qr from '../../ui/Qr.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { SharedRoot } from '../../ui/shared-root.svelte.ts'
  import Sheet from '../../ui/Sheet.svelte'
  import Warning from './Warning.svelte'
  import { deviceName, type Device } from './wording.ts'

  const { known, onclose }: { known: Device[]; onclose: () => void } = $props()

  const LOOK_EVERY_MS = 2000

  const made = new Request((signal) => api('POST /api/me/links', { signal }))
  const shared = new SharedRoot()
  const page = $derived(`${shared.url}me/link`)
  let expired = $state(false)

  const before = untrack(() => known.map(({ id }) => id))
  const devices = new Request((signal) => api('GET /api/me/devices', { signal }))

  $effect(() => {
    if (!made.value) return
    // The page's own date is used for both ends, since it may differ from the server's.
    const endsAt = Date.now() + LINK_KEY_MINUTES * 60_000
    const timer = setInterval(() => {
      expired = Date.now() >= endsAt
      if (expired) clearInterval(timer)
      else if (!devices.waiting && !document.hidden) devices.retry()
    }, LOOK_EVERY_MS)
    return () => clearInterval(timer)
  })

  $effect(() => {
    const added = devices.value?.devices.find(({ id }) => !before.includes(id))
    if (added) untrack(() => finish(added))
  })

  function finish(added: Device) {
    announcer.show(meWords.link.linked(deviceName(added, [...known, added])))
    void me.ask('GET /api/me/profile')
    onclose()
  }

  function renew() {
    expired = false
    made.restart()
  }
</script>

<Sheet title={meWords.link.offer} {onclose}>
  <Warning text={meWords.link.gives} />
  <RequestStatus request={made} />
  {#if expired}
    <p role="alert">{meWords.link.expired}</p>
    <button class="button primary" onclick={renew}>{meWords.link.renew}</button>
  {:else if made.value}
    {const { key } = $derived(made.value)}
    <div class="qr"><Qr text="{page}#key={key}" label={meWords.link.qr} /></div>
    <dl>
      <dt class="unseen">{meWords.link.key}</dt>
      <dd translate="no">{key.slice(0, 5)} {key.slice(5)}</dd>
    </dl>
    <p class="note">
      {meWords.link.how(page.replace(/^https:\/\//, ''))}
      {meWords.link.lasts(LINK_KEY_MINUTES)}
    </p>
    {#if shared.isLocalOnly}<p class="note fault">{t.invite.localOnly}</p>{/if}
  {/if}
</Sheet>

<style>
  .qr {
    flex: none;
    width: min(11rem, 100%, 40vh);
    margin: 0 auto;
  }

  dd {
    font-family: ui-monospace, monospace;
    font-size: min(1.75rem, 9vw);
    font-weight: 800;
    letter-spacing: 0.08em;
    user-select: all;
  }

  dd,
  p {
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
