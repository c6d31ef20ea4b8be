<!-- @component Whoever is using this device: how well they play, and the ways to all that is theirs. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days'
  import KeyRound from '@lucide/svelte/icons/key-round'
  import MonitorSmartphone from '@lucide/svelte/icons/monitor-smartphone'
  import Shield from '@lucide/svelte/icons/shield'
  import Sprout from '@lucide/svelte/icons/sprout'
  import { settings } from '../../device/settings.svelte.ts'
  import { locale, t } from '../../i18n/index.ts'
  import PersonSwitch from '../../people/PersonSwitch.svelte'
  import { me } from '../../people/profile.svelte.ts'
  import { shownSelf } from '../../people/who.svelte.ts'
  import { meWords } from '../../people/words/index.ts'
  import { figuresOf, requestFigures } from '../../results/figures.ts'
  import AboutLink from '../../ui/AboutLink.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import Card from '../../ui/Card.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Page from '../../ui/Page.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Row from '../../ui/Row.svelte'
  import Tiles from '../../ui/Tiles.svelte'
  import Accuracy from './Accuracy.svelte'
  import Habits from './Habits.svelte'
  import Skill from './Skill.svelte'
  import { youWords as words } from './words/index.ts'

  const profile = new Request((signal) => me.ask('GET /api/me/profile', { signal }))
  const figures = requestFigures()

  const name = $derived(settings.name.value)
  const who = $derived(shownSelf())
  const own = $derived(figures.value && figuresOf(figures.value))
  /** What lies below the figures waits for them, or it would move under a thumb. */
  const settled = $derived(figures.value ?? figures.failed ?? profile.failed)
  const { num } = $derived(locale.format)
</script>

{#snippet avatar()}
  {#if who}<span class="avatar"><Avatar {who} /></span>{/if}
{/snippet}

<Page title={name || t.map.you} picture={name ? avatar : undefined} wide>
  {#snippet actions()}
    <a class="button small" href="me/settings">{words.settings.title}</a>
  {/snippet}
  <PersonSwitch />
  <div class="columns">
    <div class="stack">
      {#if own}
        <Skill {...own} />
        <Habits habits={own.habits} />
      {:else if figures.value && !profile.waiting}
        <Card>
          <Empty icon={Sprout} title={words.empty.title} note={words.empty.note}>
            <a class="button primary" href="computer">{words.play}</a>
          </Empty>
        </Card>
      {/if}
      <RequestStatus request={profile.value || figures.value ? figures : profile} />
    </div>
    {#if settled}
      <div class="stack">
        {#if own}
          <Tiles
            tiles={[
              { value: num(own.games), label: words.tiles.games },
              { value: num(own.wins), label: words.tiles.wins },
              { value: own.bestTurn ? num(own.bestTurn) : '–', label: words.tiles.bestTurn },
            ]}
          />
          <Row href="games" icon={CalendarDays} title={words.games.title} note={words.games.note} />
          {#if own.accuracy !== null}<Accuracy accuracy={own.accuracy} trend={own.trend} />{/if}
        {:else}
          <Row href="me/link" icon={KeyRound} title={words.link.title} note={words.link.note} />
        {/if}
        <Row
          href="me/continue"
          icon={MonitorSmartphone}
          title={t.who.continue}
          note={words.elsewhere}
        />
        <Row href="me/privacy" icon={Shield} title={meWords.privacy.title} note={words.privacy} />
      </div>
    {/if}
  </div>
  {#if settled}
    <p class="row foot">
      <AboutLink />
      <a class="link" href="notices.txt" target="_blank">{words.licences}</a>
    </p>
  {/if}
</Page>

<style>
  .foot {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.25rem;
  }

  .avatar {
    font-size: min(1.25rem, 7vw);
  }
</style>
