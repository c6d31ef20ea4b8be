<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { clubWords } from '../../clubs/words/index.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import Name from '../../ui/Name.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import type { Member, OpenClub } from './open-club.svelte.ts'

  const { club }: { club: OpenClub } = $props()

  function about({ you, organiser, mergedInto }: Member): string {
    const head = club.member(mergedInto)
    const merged = head && clubWords.members.mergedInto(head.who.name)
    return [you && clubWords.members.you, organiser && clubWords.members.organiser, merged]
      .filter(Boolean)
      .join(' · ')
  }
</script>

<Sheet title={clubWords.members.title} onclose={club.close}>
  <ul aria-label={clubWords.members.title}>
    {#each club.members as member (member.id)}
      <li>
        <button class="row" onclick={() => (club.shown = member.id)}>
          <Avatar who={member.who} />
          <span class="grow">
            <Name who={member.who} /> <span class="note">{about(member)}</span>
          </span>
          <ChevronRight />
        </button>
      </li>
    {/each}
  </ul>
  <button class="button" onclick={() => (club.sheet = 'addMember')}>{clubWords.members.add}</button>
</Sheet>

<style>
  .row {
    width: 100%;
    min-height: 2.875rem;
    padding-inline: 0.25rem;
    text-align: start;
  }

  .grow {
    display: grid;
    line-height: 1.2;
  }
</style>
