<script lang="ts">
  const { path }: { path: string[] } = $props()
</script>

<main>{path.join()}</main>
