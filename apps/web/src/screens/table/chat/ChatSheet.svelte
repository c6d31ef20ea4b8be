<script lang="ts">
  import { takesCommand } from '@tenk/protocol'
  import { t } from '../../../i18n/index.ts'
  import { onlineWords } from '../../../pairing/words/index.ts'
  import Feed from '../../../panels/Feed.svelte'
  import type { Session } from '../../../session/session.svelte.ts'
  import Sheet from '../../../ui/Sheet.svelte'
  import Composer from './Composer.svelte'
  import Reactions from './Reactions.svelte'

  const { session }: { session: Session } = $props()
</script>

{#snippet talk()}
  <Reactions {session} />
  <Composer {session} />
{/snippet}

{#if takesCommand(session.room, 'chat')}
  <Sheet title={t.chat.title} onclose={session.close} footer={talk}>
    <div class="panel stack"><Feed {session} news={false} /></div>
  </Sheet>
{:else}
  <Sheet title={onlineWords.say} onclose={session.close}>{@render talk()}</Sheet>
{/if}

<style>
  .panel {
    flex: 0 1 min(14rem, 35vh);
    min-height: 3rem;
  }
</style>
