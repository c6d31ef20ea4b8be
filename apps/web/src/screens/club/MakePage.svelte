<!-- @component Makes a club with no table to start from. -->
<script lang="ts">
  import { onDestroy } from 'svelte'
  import { NewClub } from '../../clubs/new-club.svelte.ts'
  import NewClubFields from '../../clubs/NewClubFields.svelte'
  import { api } from '../../device/api.ts'
  import { router } from '../../device/router.svelte.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import { t } from '../../i18n/index.ts'
  import { Who } from '../../people/who.svelte.ts'
  import WhoField from '../../people/WhoField.svelte'
  import Form from '../../ui/Form.svelte'
  import Header from '../../ui/Header.svelte'
  import ClubNameField from './ClubNameField.svelte'

  const newClub = new NewClub()
  let name = $state('')
  const who = new Who()
  let password = $state('')

  let left = false
  onDestroy(() => (left = true))

  async function make() {
    const body = await who.settle()
    if (!body) return
    await newClub.make({ name, password }, async ({ code }) => {
      // If this fails, or there is no name, the club's page offers its maker a place.
      if (body.name) await api('POST /api/clubs/:code/members', { code, body })
      if (!left) router.replace(`c/${code}`)
    })
  }
</script>

<svelte:head><title>{clubWords.make.title} · {t.app.name}</title></svelte:head>

<main class="narrow-page stack">
  <Header />
  <div class="stack">
    <span class="emoji" aria-hidden="true">🏠</span>
    <h1>{clubWords.make.title}</h1>
    <p class="note">{clubWords.make.why}</p>
  </div>
  <Form action={clubWords.make.title} big onsubmit={make}>
    <ClubNameField bind:value={name} />
    <WhoField {who} />
    <NewClubFields {newClub} bind:password />
  </Form>
</main>

<style>
  div {
    margin-block: auto;
    text-align: center;
  }

  .emoji {
    font-size: min(3rem, 20vw);
  }

  h1 {
    font-size: min(1.875rem, 10vw);
  }
</style>
