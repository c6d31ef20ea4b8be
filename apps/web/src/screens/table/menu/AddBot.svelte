<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '@tenk/rules'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { rivalOf } from '../../../rivals/rival.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Row from '../../../ui/Row.svelte'
  import Sheet from '../../../ui/Sheet.svelte'

  const { session }: { session: Session } = $props()

  const add = (level: BotLevel) =>
    session.closeAfter(session.send({ type: 'addBot', level }), session.back)
</script>

<Sheet title={sheetWords.seat.addBot} onclose={session.close}>
  {#each BOT_LEVELS as level (level)}
    {const { face, name, habit } = $derived(rivalOf(level))}
    <Row picture={face} title={name} note={habit} onclick={() => add(level)} />
  {/each}
</Sheet>
