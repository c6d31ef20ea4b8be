import { keyIn } from '../device/route.ts'
import { router } from '../device/router.svelte.ts'
import { canRemember } from '../device/storage.ts'
import { t } from '../i18n/index.ts'
import { sheetWords } from '../i18n/sheets.ts'
import { confirm } from '../ui/question.svelte.ts'
import type { Session } from './session.svelte.ts'

/** Takes the seat that a one-time link offers. It asks first, since previews open links too. */
export async function claimOfferedSeat(session: Session, hash: string): Promise<void> {
  const key = keyIn(hash, 'seat')
  if (!key) return
  const { claim } = sheetWords.seat
  const detail = canRemember() ? claim.detail : `${claim.detail} ${t.app.noStorage}`
  const agreed = await confirm({ ...claim, detail })
  router.dropHash()
  if (agreed) await session.send({ type: 'claimSeat', key })
}
