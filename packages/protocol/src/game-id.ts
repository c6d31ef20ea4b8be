/** The id at the start of a link's last part, in any case and whatever punctuation clings to it. */
export function parseGameId(typed: string): string | null {
  return /^[0-9a-f]{24}(?![0-9a-z])/.exec(typed.toLowerCase())?.[0] ?? null
}
