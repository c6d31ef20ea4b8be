<!-- @component A club as one of its members sees it: its own page, or one of those below it. -->
<script lang="ts">
  import Lazy from '../../ui/Lazy.svelte'
  import MemberPage from './MemberPage.svelte'
  import { OpenClub, type ClubWithNight } from './open-club.svelte.ts'
  import Overview from './Overview.svelte'

  interface Props {
    view: ClubWithNight
    within: string[]
    refresh: () => void
    stale: boolean
  }
  const { view, within, refresh, stale }: Props = $props()

  const club = new OpenClub(
    () => view,
    () => refresh(),
  )
  const member = $derived(within[0] === 'member' && club.member(within[1]))
  const loadImport = () => import('./past/ImportPage.svelte')
</script>

{#if member}
  <MemberPage {club} {member} />
{:else if within[0] === 'import' && view.organiser}
  <Lazy load={loadImport} props={{ club }} />
{:else}
  <Overview {club} {stale} />
{/if}
