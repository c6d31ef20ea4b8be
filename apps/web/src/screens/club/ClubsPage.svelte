<!-- @component The clubs of whoever is sitting, and those to which they are invited. -->
<script lang="ts">
  import Mail from '@lucide/svelte/icons/mail'
  import Trophy from '@lucide/svelte/icons/trophy'
  import Users from '@lucide/svelte/icons/users'
  import { clubWords } from '../../clubs/words/index.ts'
  import { api } from '../../device/api.ts'
  import { t } from '../../i18n/index.ts'
  import { me } from '../../people/profile.svelte.ts'
  import PersonSwitch from '../../people/PersonSwitch.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Page from '../../ui/Page.svelte'
  import { poll } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Row from '../../ui/Row.svelte'
  import { isolate } from '../../ui/shown-name.ts'

  const PAUSE_MS = 10_000

  const request = poll(
    (signal) => api('GET /api/me', { query: { person: me.only }, signal }),
    PAUSE_MS,
    () => me.only,
  )
  const { clubs, invitations } = $derived(request.value ?? { clubs: [], invitations: [] })
  const hasNone = $derived(request.value !== null && clubs.length + invitations.length === 0)
  const words = $derived(clubWords.list)
</script>

<Page title={t.map.clubs}>
  <PersonSwitch />
  {#if !request.value || request.failed}<RequestStatus {request} />{/if}
  {#if hasNone}
    <Empty icon={Users} title={words.none} note="{clubWords.make.why} {words.toJoin}" />
  {:else}
    <ul class="stack" aria-label={t.map.clubs}>
      {#each invitations as { code, name } (code)}
        <li>
          <Row
            href="c/{code}"
            icon={Mail}
            title={isolate(name)}
            note={clubWords.join.invited}
            current
          />
        </li>
      {/each}
      {#each clubs as { code, name, rank, games, night } (code)}
        {const standing = $derived(rank === null ? words.noRank : words.rank(rank, games))}
        <li>
          <Row
            href="c/{code}"
            icon={night ? Trophy : Users}
            title={isolate(name)}
            note={night ? clubWords.page.nightOpen : standing}
            current={night}
          />
        </li>
      {/each}
    </ul>
  {/if}
  {#snippet thumb()}
    <a class={['button', { 'primary big': hasNone }]} href="c/new">{clubWords.make.title}</a>
  {/snippet}
</Page>
