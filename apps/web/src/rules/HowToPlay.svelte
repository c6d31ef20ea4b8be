<!-- @component How to play under some rules, beside their scoring table. -->
<script lang="ts">
  import type { RuleSet } from '@tenk/rules'
  import Scoring from './Scoring.svelte'
  import Steps from './Steps.svelte'

  const { rules }: { rules: RuleSet } = $props()
</script>

<div class="columns">
  <Steps {rules} />
  <section class="panel"><Scoring {rules} /></section>
</div>
