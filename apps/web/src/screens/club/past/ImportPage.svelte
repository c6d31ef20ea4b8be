<!-- @component Takes a file or pasted cells, and shows what was understood before anything is stored. -->
<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet'
  import {
    IMPORT_DEADLINE_MS,
    MAX_FILE_BYTES,
    MAX_SPELLING,
    type DateOrder,
    type ImportPreview,
  } from '@tenk/protocol'
  import { explainForClub } from '../../../clubs/words/index.ts'
  import { api } from '../../../device/api.ts'
  import { locale } from '../../../i18n/index.ts'
  import { Action } from '../../../ui/action.svelte.ts'
  import Empty from '../../../ui/Empty.svelte'
  import Page from '../../../ui/Page.svelte'
  import RequestStatus from '../../../ui/RequestStatus.svelte'
  import type { OpenClub } from '../open-club.svelte.ts'
  import EarlierImports from './EarlierImports.svelte'
  import Preview from './Preview.svelte'
  import { pastWords } from './words/index.ts'

  const { club }: { club: OpenClub } = $props()

  const words = $derived(pastWords.file)
  const reading = new Action('shown')
  let pasted = $state('')
  let read = $state.raw<{ file: File; preview: ImportPreview } | null>(null)
  /** The server's own words for why it cannot read a file. They name the cause, but only in English. */
  let cause = $state('')
  let picker = $state<HTMLInputElement>()

  function preview(file: File, dates?: DateOrder) {
    if (file.size > MAX_FILE_BYTES) return void (reading.failed = 'too_large')
    async function send() {
      const sent = { code: club.code, query: { dates }, body: file, deadlineMs: IMPORT_DEADLINE_MS }
      const answer = await api('POST /api/clubs/:code/imports/preview', sent)
      cause = answer.ok ? '' : answer.message
      return answer
    }
    return reading.run(send, (preview) => (read = { file, preview }))
  }

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const [file] = input.files ?? []
    // The same file may be chosen again once it is mended.
    input.value = ''
    if (file) void preview(file)
  }

  function ondrop(event: DragEvent) {
    const [file] = event.dataTransfer?.files ?? []
    if (!file) return
    event.preventDefault()
    void preview(file)
  }

  const readPasted = () => preview(new File([pasted], words.pasted))
  const failure = $derived(
    reading.failed === 'bad_request'
      ? locale.language === 'en'
        ? cause
        : words.unreadable
      : reading.failed === 'too_large'
        ? words.tooLarge
        : explainForClub(reading.failed ?? 'unavailable'),
  )
</script>

<svelte:window {ondrop} ondragover={(event) => event.preventDefault()} />

<Page title={words.title} back="c/{club.code}" wide={read !== null}>
  {#snippet actions()}
    {#if read}<button class="button small" onclick={() => (read = null)}>
        {words.another}
      </button>{/if}
  {/snippet}
  <RequestStatus request={reading} waiting={words.reading} failed={failure} />
  {#if read}
    {const { file } = $derived(read)}
    {#key read}
      <Preview
        {club}
        name={file.name.slice(0, MAX_SPELLING)}
        preview={read.preview}
        onorder={(dates) => preview(file, dates)}
      />
    {/key}
  {:else}
    <Empty icon={FileSpreadsheet} title={words.why} note={words.how}>
      <input type="file" hidden bind:this={picker} {onchange} />
      <button class={['button', { primary: pasted === '' }]} onclick={() => picker?.click()}>
        {words.choose}
      </button>
    </Empty>
    <label class="field">
      <span class="label">{words.paste}</span>
      <textarea class="input" rows="3" spellcheck="false" bind:value={pasted}></textarea>
    </label>
    {#if pasted !== ''}<button class="button primary" onclick={readPasted}>
        {words.read}
      </button>{/if}
    <EarlierImports {club} />
  {/if}
</Page>

<style>
  textarea {
    padding-block: 0.5rem;
    font-family: inherit;
    white-space: pre;
    resize: vertical;
  }
</style>
