<!-- @component Lets an organiser check in those who have come with no phone to a night with real dice. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import type { NightPage } from '@tenk/protocol'
  import ByNameSheet from '../../clubs/ByNameSheet.svelte'
  import { clubWords } from '../../clubs/words/index.ts'
  import { nightWords } from '../../i18n/night.ts'
  import Card from '../../ui/Card.svelte'
  import Row from '../../ui/Row.svelte'
  import SendButton from '../../ui/SendButton.svelte'

  interface Props {
    code: string
    absent: NightPage['absent']
    checkIn: (member: string) => unknown
  }
  const { code, absent, checkIn }: Props = $props()

  let adding = $state(false)
</script>

<Card label={nightWords.realDice.whoIsHere}>
  {#if absent.length > 0}
    <div>
      {#each absent as { id, name } (id)}
        <SendButton
          class="button small"
          aria-label="{nightWords.organise.checkIn}: {name}"
          onclick={() => checkIn(id)}
        >
          <bdi>{name}</bdi>
        </SendButton>
      {/each}
    </div>
  {/if}
  <Row
    icon={Plus}
    title={clubWords.byName.add}
    note={nightWords.realDice.noPhone}
    onclick={() => (adding = true)}
  />
</Card>
{#if adding}<ByNameSheet {code} onadded={checkIn} onclose={() => (adding = false)} many />{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }
</style>
