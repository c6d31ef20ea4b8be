<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Globe from '@lucide/svelte/icons/globe'
  import Link from '@lucide/svelte/icons/link'
  import Lock from '@lucide/svelte/icons/lock'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Card from '../../../ui/Card.svelte'
  import { confirm } from '../../../ui/question.svelte.ts'
  import Row from '../../../ui/Row.svelte'
  import SendButton from '../../../ui/SendButton.svelte'
  import { JOINING, whoCanJoin } from './who-can-join.ts'

  const { session }: { session: Session } = $props()

  const words = $derived(sheetWords.joining)
  const chosen = $derived(whoCanJoin(session.shownSettings))
  const options = $derived([
    { option: 'code', icon: Globe, note: words.codeHint },
    { option: 'link', icon: Link, note: words.linkHint },
    {
      option: 'nobody',
      icon: Lock,
      note: words.nobodyHint(session.shownSettings.private === true),
    },
  ] as const)

  async function replaceKey() {
    if (await confirm(sheetWords.hosting.replaceKey)) await session.send({ type: 'replaceKey' })
  }
</script>

<Card label={words.title}>
  <div role="group" aria-label={words.title}>
    {#each options as { option, icon, note } (option)}
      {const current = $derived(option === chosen)}
      <Row
        {icon}
        title={words[option]}
        {note}
        {current}
        aria-pressed={current}
        onclick={() => void (current || session.configure(JOINING[option]))}
      >
        <span class={{ hidden: !current }}><Check /></span>
      </Row>
    {/each}
  </div>
  {#if session.room.key}
    <SendButton onclick={replaceKey}>{sheetWords.hosting.replaceKey.yes}</SendButton>
  {/if}
</Card>

<style>
  div {
    display: grid;
    gap: 0.25rem;
  }

  span {
    display: grid;
    color: var(--accent);
  }

  .hidden {
    visibility: hidden;
  }
</style>
