<script lang="ts">
  import { newToken } from '@tenk/client'
  import { SEAT_OFFER_MINUTES } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import { t } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import { isLocalOnly } from '../../../device/address.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Qr from '../../../ui/Qr.svelte'
  import ShareButton from '../../../ui/ShareButton.svelte'
  import Sheet from '../../../ui/Sheet.svelte'

  const { session, seat }: { session: Session; seat: number } = $props()

  const key = newToken()
  const offered = untrack(() => session.send({ type: 'offerSeat', seat, key }))
  const link = $derived(`${session.link}#seat=${key}`)
</script>

<Sheet title={s.seat.move} onclose={session.close}>
  <p class="note">{s.seat.moveHow(SEAT_OFFER_MINUTES)}</p>
  {#await offered then saved}
    {#if saved}
      <div class="qr"><Qr text={link} label={t.invite.qr} /></div>
      <ShareButton url={link} />
      {#if isLocalOnly(link)}<p class="note fault">{t.invite.localOnly}</p>{/if}
    {/if}
  {/await}
</Sheet>

<style>
  .qr {
    width: 13rem;
    margin: 0.5rem auto;
  }
</style>
