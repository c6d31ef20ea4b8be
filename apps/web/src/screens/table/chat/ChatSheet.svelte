<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Sheet from '../../../ui/Sheet.svelte'
  import Composer from './Composer.svelte'
  import Feed from '../../../panels/Feed.svelte'
  import Reactions from './Reactions.svelte'
  import type { Talk } from '../../../session/talk.svelte.ts'

  const { session, talk }: { session: Session; talk: Talk } = $props()
</script>

<Sheet title={t.chat.title} onclose={session.close}>
  <div class="panel stack"><Feed {session} {talk} news={false} /></div>
  {#snippet footer()}
    <Reactions {session} />
    <Composer {session} {talk} />
  {/snippet}
</Sheet>

<style>
  .panel {
    flex: 0 1 min(14rem, 35vh);
    min-height: 3rem;
  }
</style>
