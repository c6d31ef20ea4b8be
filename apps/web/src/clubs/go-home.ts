import { router } from '../device/router.svelte.ts'

/** Goes home once `leaving` has worked, unless the player has gone to another page meanwhile. */
export async function goHomeAfter(leaving: Promise<boolean>): Promise<void> {
  const { route } = router
  if ((await leaving) && router.route === route) router.go('')
}
