<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import Feed from '../../../panels/Feed.svelte'
  import type { Session } from '../../../session/session.svelte.ts'
  import Sheet from '../../../ui/Sheet.svelte'
  import Composer from './Composer.svelte'
  import Reactions from './Reactions.svelte'

  const { session }: { session: Session } = $props()
</script>

<Sheet title={t.chat.title} onclose={session.close}>
  <div class="panel stack"><Feed {session} news={false} /></div>
  {#snippet footer()}
    <Reactions {session} />
    <Composer {session} />
  {/snippet}
</Sheet>

<style>
  .panel {
    flex: 0 1 min(14rem, 35vh);
    min-height: 3rem;
  }
</style>
