<script lang="ts">
  import { fetchServerInfo } from '@tenk/client'
  import { isLocalOnly } from '../../device/address.ts'
  import { root } from '../../device/router.svelte.ts'
  import { c } from '../../i18n/clubs.ts'
  import { t } from '../../i18n/index.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import Qr from '../../ui/Qr.svelte'
  import { confirm } from '../../ui/question.svelte.ts'
  import { Request } from '../../ui/request.svelte.ts'
  import SendButton from '../../ui/SendButton.svelte'
  import ShareButton from '../../ui/ShareButton.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { isolate } from '../../ui/shown-name.ts'
  import type { OpenClub } from './open-club.svelte.ts'

  const { club }: { club: OpenClub } = $props()

  // A page opened on the server's own machine must give out the address that others reach.
  const server = new Request((signal) => fetchServerInfo(root, { signal }))
  const { code, name, invite, organiser } = $derived(club.view)
  const link = $derived(`${server.value?.shareUrl ?? root}c/${code}#invite=${invite}`)

  async function replace() {
    if (!(await confirm(c.invite.replace))) return
    if (await club.change('POST', '/invite')) announcer.show(c.invite.replaced)
  }
</script>

<Sheet title={c.page.invite} onclose={club.close}>
  <p>{c.invite.why}</p>
  <div><Qr text={link} label={c.invite.qr} /></div>
  <p class="note address" translate="no">{link}</p>
  {#if server.value && isLocalOnly(link)}<p class="note fault">{t.invite.localOnly}</p>{/if}
  <ShareButton url={link} text={c.invite.message(isolate(name))} />
  {#if organiser}<SendButton class="link" onclick={replace}>{c.invite.replace.yes}</SendButton>{/if}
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
