import { SharedRoot } from '../../ui/shared-root.svelte.ts'

/** Gives a night's address as other devices reach it. Call it while a component is being set up. */
export function nightLink(code: () => string): (rest: string) => string {
  const shared = new SharedRoot()
  return (rest) => `${shared.url}night/${code()}${rest}`
}

/** The value of `#invite=` or `#key=`, without what a sentence has left after it. */
export const secretIn = (hash: string, name: 'invite' | 'key') =>
  new RegExp(`${name}=([\\w-]+)`).exec(hash)?.[1]
