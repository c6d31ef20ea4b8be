<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import { me } from '../../../people/profile.svelte.ts'
  import { Who } from '../../../people/who.svelte.ts'
  import WhoField from '../../../people/WhoField.svelte'
  import type { Session } from '../../../session/session.svelte.ts'
  import AboutLink from '../../../ui/AboutLink.svelte'
  import Form from '../../../ui/Form.svelte'

  const { session }: { session: Session } = $props()

  const who = new Who()

  async function join() {
    const sitter = await who.settle()
    if (sitter) await session.closeAfter(session.sit(sitter.name, sitter.person))
    // A seat without a name has made a person, who must be known here to be given one later.
    if (sitter?.name === '' && !me.person) void me.ask('GET /api/me/profile')
  }
</script>

{#if session.noSeat}
  <p>{t.refusals[session.noSeat]}</p>
{:else}
  <Form action={t.lobby.join} big onsubmit={join}><WhoField {who} /></Form>
{/if}
{#if session.askable.length > 0}
  <button class="link" onclick={() => session.open('continue')}>{t.lobby.hadSeat}</button>
{/if}
<AboutLink apart />
