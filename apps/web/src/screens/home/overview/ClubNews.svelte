<!-- @component What cannot wait until the Clubs tab is opened: a night under way, and an invitation. -->
<script lang="ts">
  import Mail from '@lucide/svelte/icons/mail'
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { Me } from '@tenk/protocol'
  import { historyWords } from '../../../i18n/history.ts'
  import Row from '../../../ui/Row.svelte'

  const { me }: { me: Me } = $props()
</script>

{#each me.clubs.filter(({ night }) => night) as { code, name } (code)}
  <Row href="night/{code}" icon={Trophy} title={name} note={historyWords.home.night} />
{/each}
{#each me.invitations as { code, name } (code)}
  <Row href="c/{code}" icon={Mail} title={name} note={historyWords.home.invited} />
{/each}
