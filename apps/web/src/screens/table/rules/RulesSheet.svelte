<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Card from '../../../ui/Card.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import RulesCard from './RulesCard.svelte'
  import { howToPlay } from '../../../rules/guide.ts'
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
  <Card label={sheetWords.rules.howTo}>
    <ol class="stack">
      {#each howToPlay(rules) as step (step)}<li>{step}</li>{/each}
    </ol>
    {#if session.room.preset === 'tenk'}<p class="note">{sheetWords.rules.how.tenkFigures}</p>{/if}
    {#if hasPerfectBot}<p class="note">{sheetWords.seat.perfectLimits}</p>{/if}
  </Card>
  <RulesLink choice={withKeptName(session.room)} />
</Sheet>

<style>
  ol {
    padding-left: 1.375rem;
    font-size: 0.9375rem;
    list-style: decimal;
  }

  ::marker {
    color: var(--accent);
    font-weight: 800;
  }
</style>
