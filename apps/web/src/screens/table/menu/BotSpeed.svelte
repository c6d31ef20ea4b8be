<!-- @component The host's choice of how fast bots play, at a table that has one. -->
<script lang="ts">
  import { BOT_SPEEDS, DEFAULT_BOT_SPEED } from '@tenk/protocol'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Card from '../../../ui/Card.svelte'
  import Choice from '../../../ui/Choice.svelte'

  const { session }: { session: Session } = $props()
</script>

{#if session.isHost && session.seated.some(({ bot }) => bot)}
  <Card label={sheetWords.menu.botSpeed}>
    <Choice
      label={sheetWords.menu.botSpeed}
      options={BOT_SPEEDS}
      chosen={session.shownSettings.botSpeed ?? DEFAULT_BOT_SPEED}
      nameOf={(speed) => sheetWords.menu.botSpeeds[speed]}
      onchange={(botSpeed) => session.configure({ botSpeed })}
    />
  </Card>
{/if}
