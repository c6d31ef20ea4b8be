/** The key's name in lower case. On a layout without Latin letters, a letter goes by its place. */
export function letterOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const isForeign = /^[^ -~]+$/.test(key) && /^Key[A-Z]$/.test(code)
  return (isForeign ? code.slice('Key'.length) : key).toLowerCase()
}
