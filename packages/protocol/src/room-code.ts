/** Leaves out 0 O Q D, 1 I L, 2 Z, 5 S, 8 B and U, which can be taken for one another or for V. */
export const CODE_ALPHABET = '34679ACEFGHJKMNPRTVWXY'
export const CODE_LENGTH = 6

const CODE = new RegExp(`^[A-Z0-9]{${CODE_LENGTH}}$`)
const IN_LINK = /\/r\/([a-z0-9]+)(?![\w%-])/gi

/** The code in what a person typed or pasted: any case, spaces, dashes, or a whole link. */
export function parseRoomCode(typed: string): string | null {
  const text = typed.normalize('NFKC')
  const linked = [...text.matchAll(IN_LINK)].at(-1)?.[1]
  const code = (linked ?? text).replace(/[\s\p{P}\p{Cf}]/gu, '').toUpperCase()
  return CODE.test(code) ? code : null
}
