<!-- @component A one-time key for a device that is at hand. It says when that has taken it. -->
<script lang="ts" module>
  import type { Result } from '@tenk/client'
  import type { Person } from '@tenk/protocol'

  export interface OwnSeat {
    name: string
    /** Its table's. */
    address: string
    offer: () => Promise<Result<{ key: string }>>
  }

  export type Offered =
    { kind: 'link' } | { kind: 'move'; person: Person } | { kind: 'seat'; seat: OwnSeat }
</script>

<script lang="ts">
  import { LINK_KEY_MINUTES, SEAT_OFFER_MINUTES } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import { api } from '../device/api.ts'
  import { t } from '../i18n/index.ts'
  import { me } from './profile.svelte.ts'
  import { announcer } from '../ui/announcer.svelte.ts'
  import Qr from '../ui/Qr.svelte'
  import { Request } from '../ui/request.svelte.ts'
  import RequestStatus from '../ui/RequestStatus.svelte'
  import ShareButton from '../ui/ShareButton.svelte'
  import { SharedRoot } from '../ui/shared-root.svelte.ts'
  import { isolate } from '../ui/shown-name.ts'
  import Warning from './Warning.svelte'
  import { deviceName } from './wording.ts'
  import { meWords } from './words/index.ts'

  const props: { offered: Offered; ondone: () => void } = $props()
  const offered = untrack(() => props.offered)

  const LOOK_EVERY_MS = 2000
  const minutes = offered.kind === 'seat' ? SEAT_OFFER_MINUTES : LINK_KEY_MINUTES

  /** The player's devices before the key was made. */
  let before: string[] = []

  async function makeKey(signal: AbortSignal): Promise<Result<{ key: string }>> {
    if (offered.kind === 'move')
      return api('POST /api/me/people/:id/move', { id: offered.person.id, signal })
    if (offered.kind === 'link') {
      const known = await api('GET /api/me/devices', { signal })
      if (!known.ok) return known
      before = known.value.devices.map(({ id }) => id)
      return api('POST /api/me/links', { signal })
    }
    return offered.seat.offer()
  }

  /** What to say, once the key has been used. A table tells of its seats itself. */
  async function lookForTaker(): Promise<string | undefined> {
    if (offered.kind === 'move') {
      await me.ask('GET /api/me/profile')
      const { id, name } = offered.person
      return me.withId(id) ? undefined : meWords.link.moved(isolate(name))
    }
    const now = await api('GET /api/me/devices')
    const devices = now.ok ? now.value.devices : []
    const added = devices.find(({ id }) => !before.includes(id))
    if (added) await me.ask('GET /api/me/profile')
    return added && meWords.link.linked(deviceName(added, devices))
  }

  const made = new Request(makeKey)
  const shared = new SharedRoot()
  const page = $derived(`${shared.url}me/link`)
  let expired = $state(false)

  $effect(() => {
    if (!made.value) return
    // The page's own date is used for both ends, since it may differ from the server's.
    const endsAt = Date.now() + minutes * 60_000
    let isShown = true
    async function look() {
      const said = offered.kind === 'seat' || document.hidden ? undefined : await lookForTaker()
      if (!isShown) return
      if (said) {
        announcer.show(said)
        return props.ondone()
      }
      expired = Date.now() >= endsAt
      if (!expired) timer = setTimeout(() => void look(), LOOK_EVERY_MS)
    }
    let timer = setTimeout(() => void look(), LOOK_EVERY_MS)
    return () => {
      isShown = false
      clearTimeout(timer)
    }
  })

  function renew() {
    expired = false
    made.restart()
  }
</script>

{#if offered.kind === 'link'}
  <Warning text={meWords.link.gives} />
{:else if offered.kind === 'move'}
  <p>{meWords.link.moves(isolate(offered.person.name || t.who.noName))}</p>
{/if}
<RequestStatus request={made} />
{#if expired}
  <p role="alert">{meWords.link.expired}</p>
  <button class="button primary" onclick={renew}>{meWords.link.renew}</button>
{:else if made.value}
  {const { key } = $derived(made.value)}
  {#if offered.kind === 'seat'}
    {const url = $derived(`${offered.seat.address}#seat=${key}`)}
    <div class="qr"><Qr text={url} label={t.invite.qr} /></div>
    <ShareButton {url} />
    <p class="note">{meWords.link.givesSeat} {meWords.link.lasts(minutes)}</p>
  {:else}
    <div class="qr"><Qr text="{page}#key={key}" label={t.invite.qr} /></div>
    <dl>
      <dt class="unseen">{meWords.link.key}</dt>
      <dd translate="no">{key.slice(0, 5)} {key.slice(5)}</dd>
    </dl>
    <p class="note">
      {meWords.link.how(page.replace(/^https:\/\//, ''))}
      {meWords.link.lasts(minutes)}
    </p>
  {/if}
  {#if shared.isLocalOnly}<p class="note fault">{t.invite.localOnly}</p>{/if}
{/if}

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
