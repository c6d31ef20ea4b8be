<!-- @component What a wide screen has room for beside the felt. -->
<script lang="ts">
  import Composer from '../chat/Composer.svelte'
  import Feed from '../../../panels/Feed.svelte'
  import type { Talk } from '../../../session/talk.svelte.ts'
  import { s } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Scoring from '../../../rules/Scoring.svelte'

  const { session, talk }: { session: Session; talk: Talk } = $props()
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section class="panel scrolls" aria-label={s.rules.scoring} tabindex="0">
  <Scoring rules={session.room.rules} brief />
</section>
<section class="panel stack talk">
  <h2 class="label">{s.chat.feed}</h2>
  <Feed {session} {talk} />
  <Composer {session} />
</section>

<style>
  .talk {
    flex: 1 0 12rem;
    min-height: 0;
  }
</style>
