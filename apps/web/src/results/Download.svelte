<script lang="ts">
  import { m } from '../i18n/review.ts'
  import { recordFileOf } from './links.ts'
  import { addressOfRecord } from './requests.ts'

  const { id }: { id: string } = $props()
</script>

<a class="button" href={addressOfRecord(id)} download={recordFileOf(id)}>{m.page.download}</a>
