<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import LogOut from '@lucide/svelte/icons/log-out'
  import ScrollText from '@lucide/svelte/icons/scroll-text'
  import Settings from '@lucide/svelte/icons/settings'
  import Trash2 from '@lucide/svelte/icons/trash-2'
  import Users from '@lucide/svelte/icons/users'
  import { pathOf } from '@tenk/client'
  import { download } from '../../clubs/download.ts'
  import { api } from '../../device/api.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import Card from '../../ui/Card.svelte'
  import { confirm } from '../../ui/question.svelte.ts'
  import Row from '../../ui/Row.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { csvStyleOf } from './csv-style.ts'
  import type { OpenClub } from './open-club.svelte.ts'

  const { club }: { club: OpenClub } = $props()

  const { organiser } = $derived(club.view)
  const own = $derived(club.members.filter(({ you }) => you))

  function save(file: 'games' | 'standings', title: string) {
    // The spreadsheet goes by the device's region, whatever language the game is shown in.
    const query = csvStyleOf(navigator.language)
    const path = pathOf(`GET /api/clubs/:code/${file}.csv`, { code: club.code, query })
    return download(path, `${club.view.name} - ${title}.csv`)
  }

  async function closeClub() {
    if (!(await confirm(clubWords.menu.close))) return
    await club.action.run(() => api('DELETE /api/clubs/:code', { code: club.code }), club.goToClubs)
  }

  /** Where several people share this device, each leaves by their own name. */
  async function leave() {
    if (own.length > 1) return void (club.sheet = 'members')
    if (!(await confirm(clubWords.members.leave))) return
    const which = { code: club.code, id: own[0]?.id ?? '' }
    await club.action.run(() => api('DELETE /api/clubs/:code/members/:id', which), club.goToClubs)
  }
</script>

<Sheet title={clubWords.page.menu} onclose={club.close}>
  <Card>
    <Row icon={Users} title={clubWords.members.title} onclick={() => (club.sheet = 'members')} />
    <Row icon={ScrollText} title={clubWords.rules.title} onclick={() => (club.sheet = 'rules')} />
    {#if organiser}
      <Row
        icon={Settings}
        title={clubWords.menu.settings}
        onclick={() => (club.sheet = 'settings')}
      />
    {/if}
  </Card>
  <Card>
    <Row
      icon={Download}
      title={clubWords.menu.gamesFile}
      onclick={() => save('games', clubWords.games.title)}
    />
    <Row
      icon={Download}
      title={clubWords.menu.standingsFile}
      onclick={() => save('standings', clubWords.standings.title)}
    />
  </Card>
  <Card>
    {#if own.length > 0}
      <Row icon={LogOut} title={clubWords.members.leave.yes} onclick={leave} danger />
    {/if}
    {#if organiser}
      <Row icon={Trash2} title={clubWords.menu.close.yes} onclick={closeClub} danger />
    {/if}
  </Card>
</Sheet>
