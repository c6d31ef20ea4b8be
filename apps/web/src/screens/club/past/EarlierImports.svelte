<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet'
  import { IMPORT_DEADLINE_MS, type Imported } from '@tenk/protocol'
  import { api } from '../../../device/api.ts'
  import Card from '../../../ui/Card.svelte'
  import { dayOf } from '../../../ui/dates.ts'
  import { confirm } from '../../../ui/question.svelte.ts'
  import { Request } from '../../../ui/request.svelte.ts'
  import RequestStatus from '../../../ui/RequestStatus.svelte'
  import Row from '../../../ui/Row.svelte'
  import SendButton from '../../../ui/SendButton.svelte'
  import type { OpenClub } from '../open-club.svelte.ts'
  import { pastWords } from './words/index.ts'

  const { club }: { club: OpenClub } = $props()

  const words = $derived(pastWords.imports)
  const request = new Request((signal) =>
    api('GET /api/clubs/:code/imports', { code: club.code, signal }),
  )
  const imports = $derived(request.value?.imports.filter(({ added }) => added > 0) ?? [])

  async function takeOut({ id, added }: Imported) {
    if (
      !(await confirm({ title: words.question(added), detail: words.detail, yes: words.takeOut }))
    )
      return
    const which = { code: club.code, id, deadlineMs: IMPORT_DEADLINE_MS }
    await club.action.run(() => api('DELETE /api/clubs/:code/imports/:id', which), club.refresh)
    request.retry()
  }
</script>

{#if request.failed}<RequestStatus {request} />{/if}
{#if imports.length > 0}
  <Card label={words.title}>
    {#each imports as each (each.id)}
      {const games = $derived(pastWords.preview.games(each.added))}
      <Row
        icon={FileSpreadsheet}
        title={each.name || games}
        note="{games} · {dayOf(each.addedAt, 'short')}"
      >
        <SendButton
          class="button small"
          aria-label="{words.takeOut}: {each.name}"
          onclick={() => takeOut(each)}
        >
          {words.takeOut}
        </SendButton>
      </Row>
    {/each}
  </Card>
{/if}
