<!-- @component What is stored and for how long, with the ways to get it and to erase it. -->
<script lang="ts">
  import { request } from '@tenk/client'
  import { CHAT_MESSAGES_KEPT } from '@tenk/protocol'
  import { api } from '../../device/api.ts'
  import { hasToken } from '../../device/memory.ts'
  import { root } from '../../device/router.svelte.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { onlineWords } from '../../pairing/words/index.ts'
  import { meWords } from '../../people/words/index.ts'
  import { renewCookie } from '../../people/cookie.ts'
  import { me } from '../../people/profile.svelte.ts'
  import AboutLink from '../../ui/AboutLink.svelte'
  import { Action } from '../../ui/action.svelte.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import { confirm } from '../../ui/question.svelte.ts'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import Page from '../../ui/Page.svelte'
  import { startAfresh } from './start-afresh.ts'

  /** Some browsers read a download's address only after the click has returned. */
  const DOWNLOAD_MS = 60_000

  const retention = new Request((signal) => request(root, 'GET /api/retention', { signal }))
  const action = new Action('shown')

  const facts = $derived.by(() => {
    const { privacy: p } = meWords
    const kept = retention.value
    return [
      [p.you, p.youText],
      [p.devices, p.devicesText],
      [p.games, kept ? `${p.results} ${p.records(kept.recordDays)}` : p.results],
      [p.chat, p.chatText(CHAT_MESSAGES_KEPT)],
      [p.pad, p.padText],
      [p.clubs, p.clubsText],
      [p.backups, p.backupsText(kept?.backupDays ?? null)],
    ]
  })

  function download(data: unknown) {
    const file = new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' })
    const href = URL.createObjectURL(file)
    Object.assign(document.createElement('a'), { href, download: 'tenk-my-data.json' }).click()
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS)
  }

  /** A browser whose cookie has not been tried yet would erase only its new token. */
  async function askToErase() {
    const renewed = await renewCookie()
    return renewed.ok || renewed.code === 'forbidden' ? api('DELETE /api/me') : renewed
  }

  async function forgetAvoided() {
    const { ask, done } = onlineWords.forget
    if (!(await confirm(ask))) return
    if (await action.run(() => api('DELETE /api/pairing/avoided'))) announcer.show(done)
  }

  const eraseAll = $derived(me.isShared ? meWords.privacy.eraseAll : undefined)

  async function erase() {
    if (await confirm({ ...meWords.privacy.eraseAsk, ...eraseAll }))
      await action.run(askToErase, () => startAfresh('me/erased'))
  }
</script>

<Page back="me" title={meWords.privacy.title} wide>
  <p>{meWords.privacy.lead}</p>
  <dl class="panel columns">
    {#each facts as [term, text] (term)}
      <div>
        <dt class="label">{term}</dt>
        <dd>{text}</dd>
      </div>
    {/each}
  </dl>
  <RequestStatus request={retention} />
  {#if settings.player.value || hasToken()}
    {#if action.failed}<RequestStatus request={action} />{/if}
    <SendButton onclick={forgetAvoided}>{onlineWords.forget.label}</SendButton>
    <div class="split">
      <SendButton onclick={() => action.run(() => api('GET /api/me/export'), download)}>
        {meWords.privacy.export}
      </SendButton>
      <SendButton class="button danger" onclick={erase}>
        {eraseAll?.yes ?? meWords.privacy.eraseAsk.yes}
      </SendButton>
    </div>
    {#if me.isShared}<a class="link" href="me/settings">{meWords.privacy.eraseOne}</a>{/if}
  {/if}
  <AboutLink />
</Page>

<style>
  dl {
    row-gap: 0.875rem;
  }

  dd {
    margin-top: 0.125rem;
    font-size: 0.9375rem;
  }
</style>
