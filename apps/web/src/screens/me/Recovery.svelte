<!-- @component Makes, replaces and cancels the recovery link. The server cannot show one again. -->
<script lang="ts">
  import { api } from '../../device/api.ts'
  import { t } from '../../i18n/index.ts'
  import { meWords } from './words/index.ts'
  import { confirm } from '../../ui/question.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import { SharedRoot } from '../../ui/shared-root.svelte.ts'
  import ShareButton from '../../ui/ShareButton.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { Action } from './action.svelte.ts'
  import Section from './Section.svelte'
  import Warning from './Warning.svelte'
  import { dateOf } from './wording.ts'

  const { madeAt, refresh }: { madeAt: string | null; refresh: () => void } = $props()

  const shared = new SharedRoot()
  let secret = $state<string>()
  const link = $derived(secret && `${shared.url}me/recover#secret=${secret}`)
  const action = new Action()

  async function make() {
    if (madeAt && !(await confirm(meWords.recovery.replaceAsk))) return
    await action.run(
      () => api('POST /api/me/recovery'),
      (made) => {
        secret = made.secret
        refresh()
      },
    )
  }

  async function cancel() {
    if (await confirm(meWords.recovery.cancelAsk))
      await action.run(() => api('DELETE /api/me/recovery'), refresh)
  }
</script>

<Section title={meWords.recovery.title} why={meWords.recovery.why}>
  {#if madeAt}<p>{meWords.recovery.made(dateOf(madeAt))}</p>{/if}
  {#if action.failed}<RequestStatus request={action} />{/if}
  <div class="split">
    <SendButton onclick={make}>
      {madeAt ? meWords.recovery.replace : meWords.recovery.make}
    </SendButton>
    {#if madeAt}<SendButton onclick={cancel}>{meWords.recovery.cancel}</SendButton>{/if}
  </div>
</Section>

{#if link}
  <Sheet title={meWords.recovery.title} onclose={() => (secret = undefined)}>
    <Warning text={meWords.recovery.gives} />
    <p>{meWords.recovery.keep}</p>
    <code class="panel" translate="no">{link}</code>
    {#if shared.isLocalOnly}<p class="note fault">{t.invite.localOnly}</p>{/if}
    <ShareButton url={link} />
  </Sheet>
{/if}

<style>
  code {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
