<!-- @component Starts today's game. It says what that is only until this device has played one. -->
<script lang="ts">
  import { DAILY_RULES, seatName, tidyText } from '@tenk/rules'
  import { api } from '../../device/api.ts'
  import { router } from '../../device/router.svelte.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { load, save } from '../../device/storage.ts'
  import { dailyWords } from '../../i18n/daily.ts'
  import { t } from '../../i18n/index.ts'
  import Faces from '../../ui/Faces.svelte'
  import NameField from '../../ui/NameField.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'

  const { date }: { date: string } = $props()

  const isTooLong = seatName(settings.name.value, 1) === null
  const needsName = isTooLong || tidyText(settings.name.value) === ''
  let name = $state(settings.name.value)
  let wanted = $state(!isTooLong && !!load('playedDaily', (value) => value === true))

  const request = new Request(
    (signal) =>
      api('POST /api/daily', { body: { date, name: tidyText(name) || undefined }, signal }),
    { when: () => wanted },
  )

  $effect(() => {
    if (!request.value) return
    save('playedDaily', true)
    router.replace(`r/${request.value.code}`)
  })

  function start(event: SubmitEvent) {
    event.preventDefault()
    if (needsName) settings.name.value = tidyText(name)
    if (request.failed) request.retry()
    wanted = true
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
  {#if needsName}<NameField label={t.home.yourName} bind:value={name} />{/if}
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
    color: var(--brass);
    font-size: min(2rem, 10vw);
  }

  form {
    margin-top: auto;
  }
</style>
