<!-- @component Fetches the wording of the rarer rules, as soon as a table chooses one of them. -->
<script lang="ts">
  import { isOptionalField, RULE_FIELDS } from '@tenk/rules'
  import type { Session } from '../session/session.svelte.ts'
  import Lazy from '../ui/Lazy.svelte'

  const { session }: { session: Session } = $props()

  const load = () => import('./HouseWording.svelte')
</script>

{#if RULE_FIELDS.some((field) => isOptionalField(field) && field in session.room.rules)}
  <Lazy {load} props={{ session }} quiet={!session.playing} />
{/if}
