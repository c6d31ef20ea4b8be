<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Sheet from '../../../ui/Sheet.svelte'
  import RulesCard from './RulesCard.svelte'
  import Scoring from '../../../rules/Scoring.svelte'

  const { session }: { session: Session } = $props()

  const rules = $derived(session.room.rules)
  const steps = $derived.by(() => {
    const { how } = s.rules
    return [
      how.throw(rules.dice),
      how.choose,
      how.bust,
      rules.mustRollHotDice ? how.hotDiceMust : how.hotDice,
      rules.opening > 0 && how.opening(rules.opening),
      rules.minimumBank > 0 && how.minimum(rules.minimumBank),
      rules.finalRound ? how.finalRound(rules.target) : how.target(rules.target),
    ].filter(Boolean)
  })
</script>

<Sheet title={t.rules.title} onclose={session.close}>
  <RulesCard {session} />
  <section class="panel"><Scoring {rules} /></section>
  <section class="panel stack">
    <h2 class="label">{s.rules.howTo}</h2>
    <ol class="stack">
      {#each steps as step (step)}<li>{step}</li>{/each}
    </ol>
    <p class="note">{s.rules.how.figures}</p>
  </section>
</Sheet>

<style>
  ol {
    padding-left: 1.375rem;
    font-size: 0.9375rem;
    list-style: decimal;
  }

  ::marker {
    color: var(--brass);
    font-weight: 800;
  }
</style>
