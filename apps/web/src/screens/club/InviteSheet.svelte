<script lang="ts">
  import { api } from '../../device/api.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import { t } from '../../i18n/index.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import Qr from '../../ui/Qr.svelte'
  import { confirm } from '../../ui/question.svelte.ts'
  import SendButton from '../../ui/SendButton.svelte'
  import { SharedRoot } from '../../ui/shared-root.svelte.ts'
  import ShareButton from '../../ui/ShareButton.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { isolate } from '../../ui/shown-name.ts'
  import type { OpenClub } from './open-club.svelte.ts'

  const { club }: { club: OpenClub } = $props()

  const shared = new SharedRoot()
  const { code, name, invite, organiser } = $derived(club.view)
  const link = $derived(`${shared.url}c/${code}#invite=${invite}`)

  async function replace() {
    if (!(await confirm(clubWords.invite.replace))) return
    const send = () => api('POST /api/clubs/:code/invite', { code: club.code })
    if (await club.action.run(send, club.refresh)) announcer.show(clubWords.invite.replaced)
  }
</script>

<Sheet title={clubWords.page.invite} onclose={club.close}>
  <p>{clubWords.invite.why}</p>
  <div><Qr text={link} label={clubWords.invite.qr} /></div>
  <p class="note address" translate="no">{link}</p>
  {#if shared.isLocalOnly}<p class="note fault">{t.invite.localOnly}</p>{/if}
  <ShareButton url={link} text={clubWords.invite.message(isolate(name))} />
  {#if organiser}<SendButton class="link" onclick={replace}>
      {clubWords.invite.replace.yes}
    </SendButton>{/if}
</Sheet>

<style>
  div {
    align-self: center;
    width: min(13rem, 60vw);
  }

  .address {
    font-size: 0.8125rem;
    text-align: center;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
