<!-- @component Shares a link that starts a table with these rules. -->
<script lang="ts">
  import { request } from '@tenk/client'
  import { root } from '../device/router.svelte.ts'
  import { sheetWords } from '../i18n/sheets.ts'
  import { Request } from '../ui/request.svelte.ts'
  import ShareButton from '../ui/ShareButton.svelte'
  import { hashOfRules } from './link.ts'
  import type { TableRules } from './table-rules.ts'

  const { choice }: { choice: TableRules } = $props()

  // Until the server names a better one, this page's own address will do.
  const server = new Request((signal) => request(root, 'GET /api/server', { signal }))
</script>

<div class="row">
  <p class="note">{sheetWords.rules.link.send}</p>
  <ShareButton url={(server.value?.shareUrl ?? root) + hashOfRules(choice)} />
</div>

<style>
  div {
    flex-wrap: wrap;
    padding-left: 0.25rem;
  }

  p {
    flex: 1 1 9rem;
  }
</style>
