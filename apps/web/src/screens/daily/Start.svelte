<!-- @component Starts today's game. It says what that is only until this device has played one. -->
<script lang="ts">
  import { DAILY_RULES, seatName } from '@tenk/rules'
  import * as z from 'zod/mini'
  import { api } from '../../device/api.ts'
  import { router } from '../../device/router.svelte.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { load, save } from '../../device/storage.ts'
  import { dailyWords } from '../../i18n/daily.ts'
  import { me } from '../../people/profile.svelte.ts'
  import { Who, type Sitter } from '../../people/who.svelte.ts'
  import WhoField from '../../people/WhoField.svelte'
  import Faces from '../../ui/Faces.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'

  const { date }: { date: string } = $props()

  const who = new Who()
  /** There is one game a day, so it starts with no tap only where it is plain whose it is. */
  const startsAtOnce =
    !me.isShared &&
    who.name === settings.name.value &&
    seatName(who.name, 1) !== null &&
    load('playedDaily', z.boolean())
  let sitter = $state.raw<Sitter | null>(
    startsAtOnce ? { name: who.name, person: me.person?.id } : null,
  )

  const request = new Request(
    (signal) => {
      const body = { date, name: sitter?.name || undefined, person: sitter?.person }
      return api('POST /api/daily', { body, signal })
    },
    { when: () => sitter !== null },
  )

  $effect(() => {
    if (!request.value) return
    save('playedDaily', true)
    router.replace(`r/${request.value.code}`)
  })

  async function start(event: SubmitEvent) {
    event.preventDefault()
    if (request.waiting) return
    sitter = await who.settle()
    if (request.failed) request.retry()
  }
</script>

<div class="head">
  <span class="dice" aria-hidden="true"><Faces faces={[1, 5, 1, 5, 1]} /></span>
  <h1>{dailyWords.today}</h1>
</div>
<ul class="panel stack">
  <li>{dailyWords.start.aim(DAILY_RULES.target)}</li>
  <li>{dailyWords.start.sameDice}</li>
  <li>{dailyWords.start.once}</li>
</ul>
<a class="link" href="learn">{dailyWords.start.learn}</a>
<form class="stack" onsubmit={start}>
  <WhoField {who} />
  <RequestStatus {request} />
  <button class="button big primary" aria-busy={request.waiting}>{dailyWords.start.play}</button>
</form>

<style>
  .head {
    margin: 1.25rem 0 0.5rem;
  }

  .head,
  .link {
    text-align: center;
  }

  .dice {
    font-size: min(1.75rem, 9vw);
  }

  h1 {
    margin-top: 0.75rem;
    color: var(--accent);
    font-size: min(2rem, 10vw);
  }

  form {
    margin-top: auto;
  }
</style>
