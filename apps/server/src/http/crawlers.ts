// What search engines are told. All is barred from their index but the pages that `isIndexed` allows.
import type { PlainPage } from '@tenk/protocol'
import type { FastifyInstance } from 'fastify'
import type { Config } from '../lib/config.ts'
import { escapeHtml } from './head.ts'
import { askerOf } from './router.ts'

/** Every answer has this header, set to `noindex`, until a public page takes it off. */
export const ROBOTS_HEADER = 'x-robots-tag'

/** The About page may hold a home address, and need only be found from the game. */
export const isIndexed = ({ kind }: PlainPage, config: Config) =>
  kind !== 'about' && config.CREATE_PASSWORD === undefined

/** The tags that give a page's own address, and its translations'. */
export function addressTags({ path, translations }: PlainPage, root: string): string[] {
  const href = (to: string) => `href="${escapeHtml(root + to)}"`
  return [
    `<link rel="canonical" ${href(path)}>`,
    ...Object.entries({ ...translations, 'x-default': translations.en ?? path }).map(
      ([language, to]) => `<link rel="alternate" hreflang="${language}" ${href(to)}>`,
    ),
  ]
}

/** Without PUBLIC_URL these name the host that was asked for, which is safe since no cache may keep them. */
export function crawlerRoutes(http: FastifyInstance, config: Config, pages: PlainPage[]): void {
  const hidden = { schema: { hide: true } }
  const indexed = pages.filter((page) => isIndexed(page, config))

  // No page is barred here: a crawler would never see its `noindex`, nor a messenger its preview.
  http.get('/robots.txt', hidden, (request, reply) => {
    const { root } = askerOf(request, config)
    const sitemap = indexed.length > 0 ? `\nSitemap: ${root}sitemap.xml\n` : ''
    return reply
      .type('text/plain; charset=utf-8')
      .send(`User-agent: *\nDisallow: /socket.io/\n${sitemap}`)
  })

  if (indexed.length === 0) return
  http.get('/sitemap.xml', hidden, (request, reply) => {
    const { root } = askerOf(request, config)
    const lines = [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...indexed.map(({ path }) => `<url><loc>${escapeHtml(root + path)}</loc></url>`),
      '</urlset>\n',
    ]
    return reply.type('application/xml; charset=utf-8').send(lines.join('\n'))
  })
}
