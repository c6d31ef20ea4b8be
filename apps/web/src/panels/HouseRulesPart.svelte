<!-- @component Fetches the wording of the rarer rules, if these rules have one of them. -->
<script lang="ts">
  import { isOptionalField, RULE_FIELDS, type RuleSet } from '@tenk/rules'
  import type { Session } from '../session/session.svelte.ts'
  import Lazy from '../ui/Lazy.svelte'

  /** `session` is absent in a replay. */
  const { rules, session }: { rules: RuleSet; session?: Session } = $props()

  const load = () => import('./HouseWording.svelte')
</script>

{#if rules.extraOfAKind === 'singles' || RULE_FIELDS.some((field) => isOptionalField(field) && field in rules)}
  <Lazy {load} props={{ session }} quiet={session?.playing === false} />
{/if}
