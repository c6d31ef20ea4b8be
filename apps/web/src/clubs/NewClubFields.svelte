<!-- @component What making a club asks for beyond a tap: the server's password, if it has one. -->
<script lang="ts">
  import { clubWords, explainForClub } from './words/index.ts'
  import PasswordField from '../ui/PasswordField.svelte'
  import type { NewClub } from './new-club.svelte.ts'

  let { newClub, password = $bindable() }: { newClub: NewClub; password: string } = $props()
</script>

{#if newClub.needsPassword}
  <PasswordField why={clubWords.make.passwordWhy} bind:value={password} />
{/if}
{#if newClub.failed}<p class="note fault" role="alert">{explainForClub(newClub.failed)}</p>{/if}
