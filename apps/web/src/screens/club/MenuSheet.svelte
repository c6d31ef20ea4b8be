<script lang="ts">
  import { api } from '../../device/api.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import LanguageSelect from '../../ui/LanguageSelect.svelte'
  import { confirm } from '../../ui/question.svelte.ts'
  import SendButton from '../../ui/SendButton.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { download } from './download.ts'
  import type { OpenClub, SheetName } from './open-club.svelte.ts'

  const { club }: { club: OpenClub } = $props()

  const { organiser } = $derived(club.view)
  const own = $derived(club.members.filter(({ you }) => you))

  async function closeClub() {
    if (!(await confirm(clubWords.menu.close))) return
    await club.action.run(() => api('DELETE /api/clubs/:code', { code: club.code }), club.goHome)
  }

  /** Where several people share this device, each leaves by their own name. */
  async function leave() {
    if (own.length > 1) return void (club.sheet = 'members')
    if (!(await confirm(clubWords.members.leave))) return
    const which = { code: club.code, id: own[0]?.id ?? '' }
    await club.action.run(() => api('DELETE /api/clubs/:code/members/:id', which), club.goHome)
  }
</script>

{#snippet opens(sheet: SheetName, label: string)}
  <button class="button" onclick={() => (club.sheet = sheet)}>{label}</button>
{/snippet}

<Sheet title={clubWords.page.menu} onclose={club.close}>
  {@render opens('members', clubWords.members.title)}
  {@render opens('rules', clubWords.rules.title)}
  {#if organiser}{@render opens('settings', clubWords.menu.settings)}{/if}
  <SendButton onclick={() => download(club.view, 'games', clubWords.games.title)}>
    {clubWords.menu.gamesFile}
  </SendButton>
  <SendButton onclick={() => download(club.view, 'standings', clubWords.standings.title)}>
    {clubWords.menu.standingsFile}
  </SendButton>
  <LanguageSelect />
  {#if own.length > 0}
    <SendButton class="button danger" onclick={leave}>{clubWords.members.leave.yes}</SendButton>
  {/if}
  {#if organiser}
    <SendButton class="button danger" onclick={closeClub}>{clubWords.menu.close.yes}</SendButton>
  {/if}
</Sheet>
