<!-- @component The wait for a review, with how far the solver has come once it says so. -->
<script lang="ts">
  import type { Review } from '@tenk/protocol'
  import { locale } from '../../i18n/index.ts'
  import { reviewWords } from '../../results/words/index.ts'
  import type { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'

  const { request }: { request: Request<Review | null> } = $props()
</script>

<RequestStatus {request} waiting={reviewWords.page.thinking} />
<!-- Outside the status line, so that a screen reader does not read out every step. -->
{#if request.waiting && request.progress}
  <progress value={request.progress} aria-label={reviewWords.page.working}></progress>
  <p class="note">{locale.format.percent(request.progress)}</p>
{/if}

<style>
  progress {
    width: 100%;
    accent-color: var(--good);
  }

  p {
    text-align: center;
  }
</style>
