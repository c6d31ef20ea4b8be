<!-- @component The night that is announced, with its calendar file. An organiser sets, moves or calls it off. -->
<script lang="ts">
  import CalendarClock from '@lucide/svelte/icons/calendar-clock'
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus'
  import { pathOf } from '@tenk/client'
  import type { NightPage } from '@tenk/protocol'
  import { download } from '../../clubs/download.ts'
  import { api } from '../../device/api.ts'
  import { nightWords } from '../../i18n/night.ts'
  import { Action } from '../../ui/action.svelte.ts'
  import Card from '../../ui/Card.svelte'
  import { localMinute, momentOf } from '../../ui/dates.ts'
  import Form from '../../ui/Form.svelte'
  import Row from '../../ui/Row.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { explainForNight } from './night-words.ts'

  const { code, page, onchange }: { code: string; page: NightPage; onchange: () => void } = $props()

  const words = $derived(nightWords.plan)
  const action = new Action((refusal) =>
    refusal === 'bad_request' ? words.badDate : explainForNight(refusal),
  )
  /** In this device's time zone. Null while the sheet is closed. */
  let typed = $state<string | null>(null)

  const edit = () => (typed = page.nextNight ? localMinute(new Date(page.nextNight)) : '')
  const save = () =>
    download(pathOf('GET /api/clubs/:code/next-night.ics', { code }), `${page.name}.ics`)

  function done() {
    typed = null
    onchange()
  }

  function announce() {
    const body = { startsAt: new Date(typed ?? '').toISOString() }
    return action.run(() => api('PUT /api/clubs/:code/next-night', { code, body }), done)
  }

  const callOff = () => action.run(() => api('DELETE /api/clubs/:code/next-night', { code }), done)
</script>

{#if page.nextNight}
  <Card label={words.next}>
    <Row
      icon={CalendarClock}
      title={momentOf(page.nextNight)}
      note={words.reminder}
      onclick={page.organiser ? edit : undefined}
    />
    <Row icon={CalendarPlus} title={words.calendar} onclick={save} />
  </Card>
{:else if page.organiser}
  <Row icon={CalendarClock} title={words.announce} note={words.why} onclick={edit} />
{/if}

{#if typed !== null}
  <Sheet title={words.announce} onclose={() => (typed = null)}>
    <Form action={words.action} onsubmit={announce}>
      <label class="field">
        <span class="label">{words.when}</span>
        <input
          class="input"
          type="datetime-local"
          required
          min={localMinute(new Date())}
          bind:value={typed}
        />
      </label>
    </Form>
    {#if page.nextNight}<SendButton class="button danger" onclick={callOff}>
        {words.callOff}
      </SendButton>{/if}
  </Sheet>
{/if}
