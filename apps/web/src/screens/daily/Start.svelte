<!-- @component Starts today's game. It says what that is only until this device has played one. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import GraduationCap from '@lucide/svelte/icons/graduation-cap'
  import Target from '@lucide/svelte/icons/target'
  import Timer from '@lucide/svelte/icons/timer'
  import { DAILY_RULES, seatName } from '@tenk/rules'
  import type { ComponentProps } from 'svelte'
  import { api } from '../../device/api.ts'
  import { router } from '../../device/router.svelte.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { load, save } from '../../device/storage.ts'
  import { dailyWords } from '../../i18n/daily.ts'
  import PersonSwitch from '../../people/PersonSwitch.svelte'
  import { me } from '../../people/profile.svelte.ts'
  import Card from '../../ui/Card.svelte'
  import Faces from '../../ui/Faces.svelte'
  import Page from '../../ui/Page.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Row from '../../ui/Row.svelte'

  const { heading, date }: { heading: ComponentProps<typeof Page>; date: string } = $props()

  /** There is one game a day, so it starts with no tap only where it is plain whose it is. */
  let isWanted = $state(!me.isShared && !!load('playedDaily', (kept) => kept === true))

  const request = new Request(
    (signal) => {
      const typed = settings.name.value
      // An earlier version may have kept a name that no seat would take.
      const name = typed !== '' && seatName(typed, 1) !== null ? typed : undefined
      return api('POST /api/daily', { body: { date, name, person: me.person?.id }, signal })
    },
    { when: () => isWanted },
  )

  $effect(() => {
    if (!request.value) return
    save('playedDaily', true)
    // The seat has made a person, who must be known here to be given a name later.
    if (!me.person) void me.ask('GET /api/me/profile')
    router.replace(`r/${request.value.code}`)
  })

  function start() {
    isWanted = true
    if (request.failed) request.retry()
  }
</script>

<Page {...heading}>
  {const words = $derived(dailyWords.start)}
  <span class="dice" aria-hidden="true"><Faces faces={[1, 5, 1, 5, 1]} /></span>
  <Card>
    <Row icon={Target} title={words.aim(DAILY_RULES.target)} note={words.aimHow} />
    <Row icon={Dices} title={words.sameDice} note={words.sameDiceWhy} />
    <Row icon={Timer} title={words.once} note={words.onceWhy} />
  </Card>
  <Row href="lesson" icon={GraduationCap} title={words.learn} />
  {#snippet thumb()}
    <PersonSwitch />
    <RequestStatus {request} />
    <button class="button big primary" aria-busy={request.waiting} onclick={start}>
      {dailyWords.start.play}
    </button>
  {/snippet}
</Page>

<style>
  .dice {
    margin: 1rem 0;
    font-size: min(2rem, 10vw);
    text-align: center;
  }
</style>
