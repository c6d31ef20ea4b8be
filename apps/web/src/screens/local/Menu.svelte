<!-- @component What a table's menu has that needs no server. -->
<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard'
  import ListOrdered from '@lucide/svelte/icons/list-ordered'
  import OctagonX from '@lucide/svelte/icons/octagon-x'
  import type { Snippet } from 'svelte'
  import { t } from '../../i18n/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import type { Session } from '../../session/session.svelte.ts'
  import Card from '../../ui/Card.svelte'
  import { confirm } from '../../ui/question.svelte.ts'
  import Row from '../../ui/Row.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { localWords } from './words/index.ts'

  /** `children` are the settings. */
  const { session, children }: { session: Session; children: Snippet } = $props()

  async function end() {
    const gameId = session.room.gameId ?? ''
    if (await confirm(sheetWords.menu.end))
      await session.closeAfter(session.send({ type: 'end', gameId }))
  }
</script>

<Sheet title={t.menu.title} onclose={session.close}>
  <p class="note">{localWords.ownDice}</p>
  <Card>
    <Row
      icon={ListOrdered}
      title={sheetWords.menu.sheet}
      onclick={() => session.open('scoreSheet')}
    />
    <Row icon={Keyboard} title={sheetWords.menu.keys} onclick={() => session.open('keys')} />
  </Card>
  {@render children()}
  {#if session.playing}
    <Row icon={OctagonX} title={sheetWords.menu.end.yes} danger onclick={end} />
  {/if}
</Sheet>
