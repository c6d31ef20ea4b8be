/** The secret in a recovery link, even where a messenger has escaped its `=`. */
export const secretIn = (link: string) => /secret(?:=|%3D)([\da-f]+)/i.exec(link)?.[1]
