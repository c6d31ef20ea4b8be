<!-- @component The review's link, at the address by which others reach the server, and its record. -->
<script lang="ts">
  import { request } from '@tenk/client'
  import { isLocalOnly } from '../../device/route.ts'
  import { root } from '../../device/router.svelte.ts'
  import { reviewWords } from '../../results/words/index.ts'
  import Download from '../../results/Download.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import ShareButton from '../../ui/ShareButton.svelte'

  const { id }: { id: string } = $props()

  const server = new Request((signal) => request(root, 'GET /api/server', { signal }))
  const url = $derived(server.value && `${server.value.shareUrl ?? root}g/${id}`)
</script>

<RequestStatus request={server} waiting={reviewWords.page.findingLink} />
<div class="split">
  {#if url}<ShareButton {url} />{/if}
  <Download {id} />
</div>
{#if url && isLocalOnly(url)}<p class="note">{reviewWords.page.localOnly}</p>{/if}
