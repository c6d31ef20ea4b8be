<script lang="ts">
  import PenLine from '@lucide/svelte/icons/pen-line'
  import UserPlus from '@lucide/svelte/icons/user-plus'
  import { clubWords } from '../../clubs/words/index.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import Row from '../../ui/Row.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import type { Member, OpenClub } from './open-club.svelte.ts'

  const { club }: { club: OpenClub } = $props()

  function about({ you, organiser, byName, mergedInto }: Member): string {
    const head = club.member(mergedInto)
    const merged = head && clubWords.members.mergedInto(head.who.name)
    return [
      you && clubWords.members.you,
      organiser && clubWords.members.organiser,
      byName && clubWords.byName.mark,
      merged,
    ]
      .filter(Boolean)
      .join(' · ')
  }
</script>

<Sheet title={clubWords.members.title} onclose={club.close}>
  <ul class="panel" aria-label={clubWords.members.title}>
    {#each club.members as member (member.id)}
      <li>
        <Row title={member.who.name} note={about(member)} href={club.pageOf(member.id)}>
          {#snippet picture()}<Avatar who={member.who} />{/snippet}
        </Row>
      </li>
    {/each}
  </ul>
  <Row icon={UserPlus} title={clubWords.members.add} onclick={() => (club.sheet = 'addMember')} />
  {#if club.view.organiser}<Row
      icon={PenLine}
      title={clubWords.byName.add}
      onclick={() => (club.sheet = 'byName')}
    />{/if}
</Sheet>
