<!-- @component Says that this browser keeps something that the page cannot read, until it is deleted. -->
<script lang="ts">
  import { sheetWords } from '../i18n/sheets.ts'
  import { confirm } from '../ui/question.svelte.ts'

  const { text, forget }: { text: string; forget: () => unknown } = $props()

  async function ask() {
    if (await confirm(sheetWords.rules.forgetUnreadable)) forget()
  }
</script>

<div class="row">
  <p class="note grow">{text}</p>
  <button class="button small" onclick={ask}>{sheetWords.rules.forgetUnreadable.yes}</button>
</div>
