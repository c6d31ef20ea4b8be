<!-- @component Makes the link for a device that is not at hand. The server cannot show one again. -->
<script lang="ts">
  import { api } from '../device/api.ts'
  import { t } from '../i18n/index.ts'
  import { Action } from '../ui/action.svelte.ts'
  import { Request } from '../ui/request.svelte.ts'
  import RequestStatus from '../ui/RequestStatus.svelte'
  import SendButton from '../ui/SendButton.svelte'
  import ShareButton from '../ui/ShareButton.svelte'
  import { SharedRoot } from '../ui/shared-root.svelte.ts'
  import Warning from './Warning.svelte'
  import { dateOf } from './wording.ts'
  import { meWords } from './words/index.ts'

  const shared = new SharedRoot()
  const devices = new Request((signal) => api('GET /api/me/devices', { signal }))
  const action = new Action('shown')
  let secret = $state<string>()

  const make = () =>
    action.run(
      () => api('POST /api/me/recovery'),
      (made) => (secret = made.secret),
    )
</script>

<Warning text={meWords.recovery.gives} />
{#if secret}
  {const link = $derived(`${shared.url}me/recover#secret=${secret}`)}
  <p>{meWords.recovery.keep}</p>
  <code class="panel" translate="no">{link}</code>
  {#if shared.isLocalOnly}<p class="note fault">{t.invite.localOnly}</p>{/if}
  <ShareButton url={link} />
{:else if devices.value}
  {const madeAt = $derived(devices.value.recoveryMadeAt)}
  {#if madeAt}<p>
      {meWords.recovery.made(dateOf(madeAt))}
      {meWords.recovery.cancelAsk.detail}
    </p>{/if}
  {#if action.failed}<RequestStatus request={action} />{/if}
  <SendButton class="button primary" onclick={make}>
    {madeAt ? meWords.recovery.replace : meWords.recovery.make}
  </SendButton>
{:else}
  <RequestStatus request={devices} />
{/if}

<style>
  code {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
