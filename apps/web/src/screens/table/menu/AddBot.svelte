<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '@tenk/rules'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { rivalOf } from '../../../rivals/rival.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Row from '../../../ui/Row.svelte'
  import Sheet from '../../../ui/Sheet.svelte'

  const { session }: { session: Session } = $props()

  let adding = $state<BotLevel>()

  async function add(level: BotLevel) {
    if (adding) return
    adding = level
    await session.closeAfter(session.send({ type: 'addBot', level }), session.back)
    adding = undefined
  }
</script>

<Sheet title={sheetWords.seat.addBot} onclose={session.close}>
  {#each BOT_LEVELS as level (level)}
    {const { face, name, habit } = $derived(rivalOf(level))}
    <Row
      picture={face}
      title={name}
      note={habit}
      aria-busy={adding === level}
      onclick={() => add(level)}
    />
  {/each}
</Sheet>
