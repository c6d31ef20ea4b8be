<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Sheet from '../../../ui/Sheet.svelte'
  import RulesCard from './RulesCard.svelte'
  import Steps from '../../../rules/Steps.svelte'
  import { withKeptName } from '../../../rules/house-rules.ts'
  import RulesLink from '../../../rules/RulesLink.svelte'
  import Scoring from '../../../rules/Scoring.svelte'

  const { session }: { session: Session } = $props()

  const rules = $derived(session.room.rules)
  const hasPerfectBot = $derived(session.seated.some(({ bot }) => bot === 'perfect'))
</script>

<Sheet title={t.rules.title} onclose={session.close}>
  <RulesCard {session} />
  <section class="panel"><Scoring {rules} /></section>
  <Steps {rules}>
    {#if session.room.preset === 'tenk'}<p class="note">{sheetWords.rules.how.tenkFigures}</p>{/if}
    {#if hasPerfectBot}<p class="note">{sheetWords.seat.perfectLimits}</p>{/if}
  </Steps>
  <RulesLink choice={withKeptName(session.room)} />
</Sheet>
