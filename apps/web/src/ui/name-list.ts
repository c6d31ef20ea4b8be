// A form with a field for each player's name.
import { tick } from 'svelte'

export async function addName(names: string[], form: HTMLFormElement | undefined): Promise<void> {
  names.push('')
  await tick()
  form?.querySelector<HTMLElement>('li:last-child input')?.focus()
}

/** Enter goes on to the next name, and sends the form only from the last. */
export function enterGoesOn(event: KeyboardEvent, form: HTMLFormElement | undefined): void {
  const inputs = [...(form?.querySelectorAll('input') ?? [])]
  const following = inputs.find((_, at) => inputs[at - 1] === event.target)
  if (event.key !== 'Enter' || event.isComposing || !following) return
  event.preventDefault()
  following.focus()
}
