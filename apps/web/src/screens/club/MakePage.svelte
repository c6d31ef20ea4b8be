<!-- @component Makes a club with no table to start from. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users'
  import { onDestroy } from 'svelte'
  import { NewClub } from '../../clubs/new-club.svelte.ts'
  import NewClubFields from '../../clubs/NewClubFields.svelte'
  import { api } from '../../device/api.ts'
  import { router } from '../../device/router.svelte.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import { Who } from '../../people/who.svelte.ts'
  import WhoField from '../../people/WhoField.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Form from '../../ui/Form.svelte'
  import Page from '../../ui/Page.svelte'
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

<Page title={clubWords.make.title} back="c">
  <div class="grow">
    <Empty icon={Users} title={clubWords.make.keepWhy} note={clubWords.make.why} />
  </div>
  <Form action={clubWords.make.title} big onsubmit={make}>
    <ClubNameField bind:value={name} />
    <WhoField {who} />
    <NewClubFields {newClub} bind:password />
  </Form>
</Page>
