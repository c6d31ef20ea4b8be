<script lang="ts">
  import { reviewWords } from './words/index.ts'
  import { recordFileOf } from './links.ts'
  import { addressOfRecord } from './requests.ts'

  const { id }: { id: string } = $props()
</script>

<a class="button" href={addressOfRecord(id)} download={recordFileOf(id)}>
  {reviewWords.page.download}
</a>
