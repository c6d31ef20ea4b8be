<!-- @component Fetches the wording of the rarer rules, if these rules have one of them. -->
<script lang="ts">
  import type { RuleSet } from '@tenk/rules'
  import type { Session } from '../session/session.svelte.ts'
  import Lazy from '../ui/Lazy.svelte'
  import { hasRarerRules } from './rarer-rules.ts'

  /** `session` is absent in a replay. */
  const { rules, session }: { rules: RuleSet; session?: Session } = $props()

  const load = () => import('./HouseWording.svelte')
</script>

{#if hasRarerRules(rules)}
  <Lazy {load} props={{ session }} quiet={session?.playing === false} />
{/if}
