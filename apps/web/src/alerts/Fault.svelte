<script lang="ts">
  import { alertWords } from './words/index.ts'
  import { explain } from '../i18n/refusals.ts'
  import type { Failure } from './alerts.svelte.ts'

  const { failure }: { failure: Failure } = $props()

  const own: Partial<Record<Failure, string>> = $derived(alertWords.failures)
  const text = $derived(
    failure === 'unanswered' || failure === 'service'
      ? alertWords.failures[failure]
      : (own[failure] ?? explain(failure)),
  )
</script>

<p class="note fault" role="alert">{text}</p>
