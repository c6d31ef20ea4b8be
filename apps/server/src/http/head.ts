/** What a page's title and link preview say. */
export interface Preview {
  title: string
  description: string
}

export const escapeHtml = (text: string) =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

/** Keeps a right-to-left name from turning the words around it. */
export const isolated = (name: string) => `\u2068${name}\u2069`

/** The way up to the game's root. It needs no knowledge of the sub-path that a proxy may have taken off. */
export const rootFrom = (path: string) => '../'.repeat(path.split('/').length - 2) || './'

interface Place {
  /** The page's path within the game. */
  path: string
  /** The game's root, for what must be an absolute address. */
  root: string
  build: string
  hasAbout: boolean
}

export function headOf(
  { title, description }: Preview,
  { path, root, build, hasAbout }: Place,
): string {
  const meta = (attribute: string, name: string, content: string) =>
    `<meta ${attribute}="${name}" content="${escapeHtml(content)}">`
  return [
    `<base href="${rootFrom(path)}">`,
    `<title>${escapeHtml(title)}</title>`,
    meta('name', 'description', description),
    meta('name', 'build', build),
    ...(hasAbout ? [meta('name', 'about', 'on')] : []),
    meta('name', 'twitter:card', 'summary_large_image'),
    meta('property', 'og:type', 'website'),
    meta('property', 'og:site_name', '10,000'),
    meta('property', 'og:title', title),
    meta('property', 'og:description', description),
    meta('property', 'og:image', `${root}preview.png`),
  ].join('\n')
}
