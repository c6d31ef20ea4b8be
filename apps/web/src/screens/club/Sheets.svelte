<script lang="ts">
  import type { MemberClaim } from '@tenk/protocol'
  import ByNameSheet from '../../clubs/ByNameSheet.svelte'
  import JoinForm from '../../clubs/JoinForm.svelte'
  import { clubWords } from '../../clubs/words/index.ts'
  import WhoField from '../../people/WhoField.svelte'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import Form from '../../ui/Form.svelte'
  import Lazy from '../../ui/Lazy.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { isolate } from '../../ui/shown-name.ts'
  import GamesSheet from './GamesSheet.svelte'
  import InviteSheet from './InviteSheet.svelte'
  import MembersSheet from './MembersSheet.svelte'
  import MenuSheet from './MenuSheet.svelte'
  import type { OpenClub } from './open-club.svelte.ts'
  import ResultSheet from './past/ResultSheet.svelte'
  import RecordsSheet from './RecordsSheet.svelte'
  import SettingsSheet from './SettingsSheet.svelte'

  const { club }: { club: OpenClub } = $props()

  /** It brings the editor of rules with it. */
  const loadRules = () => import('./RulesSheet.svelte')

  function onjoined() {
    club.refresh()
    club.close()
  }

  function onclaimed({ name, number }: MemberClaim) {
    announcer.show(`${clubWords.claim.waiting(isolate(name))} ${number}`)
    club.close()
  }
</script>

{#if club.unnamed}
  <Sheet title={clubWords.tables.start} onclose={() => (club.unnamed = null)}>
    <Form action={clubWords.tables.start} onsubmit={() => club.startTable(club.unnamed?.set)}>
      <WhoField who={club.who} focus />
    </Form>
  </Sheet>
{:else if club.sheet === 'menu'}
  <MenuSheet {club} />
{:else if club.sheet === 'invite'}
  <InviteSheet {club} />
{:else if club.sheet === 'members'}
  <MembersSheet {club} />
{:else if club.sheet === 'byName'}
  <ByNameSheet code={club.code} onadded={club.refresh} onclose={() => (club.sheet = 'members')} />
{:else if club.sheet === 'result'}
  <ResultSheet {club} />
{:else if club.sheet === 'games'}
  <GamesSheet {club} />
{:else if club.sheet === 'records'}
  <RecordsSheet {club} />
{:else if club.sheet === 'settings'}
  <SettingsSheet {club} />
{:else if club.sheet === 'rules' || club.sheet === 'start'}
  <Lazy load={loadRules} props={{ club }} onclose={club.close} />
{:else if club.sheet === 'addMember'}
  {const another = $derived(club.members.some(({ you }) => you))}
  <Sheet title={another ? clubWords.members.add : clubWords.join.action} onclose={club.close}>
    <JoinForm code={club.view.code} {another} {onjoined} {onclaimed} />
  </Sheet>
{/if}
