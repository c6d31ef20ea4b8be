import { readFileSync, writeFileSync } from 'node:fs'
import { get, type IncomingMessage } from 'node:http'
import { join } from 'node:path'
import { text as textOf } from 'node:stream/consumers'
import { SECTIONS } from '@tenk/protocol'
import { PRESET_NAMES } from '@tenk/rules'
import { describe, expect, test } from 'vitest'
import { loadAbout } from '../src/http/about.ts'
import { startApp } from './support/app.ts'
import { appFor, begin, folderFor, gameOf } from './support/table.ts'

const PUBLIC_URL = 'https://example.com/dice/'

async function open(address: string) {
  const response = await fetch(address, { headers: { accept: 'text/html' } })
  const { status, headers } = response
  return { status, robots: headers.get('x-robots-tag'), html: await response.text() }
}

const all = (html: string, pattern: RegExp) => Array.from(html.matchAll(pattern), (it) => it[1])

function fileWith(contents: string | Buffer): string {
  const file = join(folderFor(), 'about.md')
  writeFileSync(file, contents)
  return file
}

describe('search engines', () => {
  test('find the home page and every preset in each language, under a sub-path', async () => {
    const { url } = await appFor({ env: { PUBLIC_URL } })
    expect((await open(`${url}robots.txt`)).html).toContain(`Sitemap: ${PUBLIC_URL}sitemap.xml`)
    const listed = all((await open(`${url}sitemap.xml`)).html, /<loc>(.*?)</g)
    expect(listed).toHaveLength(4 * (PRESET_NAMES.length + 2))

    const titles = new Set()
    for (const address of listed) {
      const { status, robots, html } = await open(url + address.slice(PUBLIC_URL.length))
      const language = /dice\/(de|fr|es)\b/.exec(address)?.[1] ?? 'en'
      expect([status, robots], address).toEqual([200, null])
      expect(html).toContain(`<html lang="${language}"`)
      expect(html).toContain(`<link rel="canonical" href="${address}">`)
      expect(html).toContain(`hreflang="${language}" href="${address}"`)
      expect(html).toMatch(/name="description" content="[^"]*Farkle/)
      expect(html).not.toMatch(/ style=|\{about|undefined|href="[a-z/]*about"/)
      const translations = all(html, /rel="alternate" hreflang="[\w-]+" href="(.*?)"/g)
      expect(translations.filter((it) => listed.includes(it))).toHaveLength(5)

      const base = new URL(all(html, /<base href="(.*?)"/g)[0], address)
      const links = all(html, /<a [^>]*href="([^"?]*)"/g).map((it) => new URL(it, base).href)
      expect(links.length).toBeGreaterThan(PRESET_NAMES.length)
      expect(listed).toEqual(expect.arrayContaining(links))
      titles.add(all(html, /<title>(.*?)</g)[0])
    }
    expect(titles.size).toBe(listed.length)
  })

  test('read the rules with no script', async () => {
    const { url } = await appFor()
    const { html } = await open(`${url}rules/farkle`)
    expect(html).toContain('<title>Farkle rules and scoring')
    expect(html).toContain('Roll 6 dice, and keep at least one that scores.')
    expect(html).toContain('Your first bank must be at least 500.')
    expect(html).not.toContain('<script')
    expect((await open(`${url}de/rules/tavern`)).html).toContain('4.000')
  })

  test('may index nothing else, and may fetch it to learn that', async () => {
    const { url } = await appFor({ env: { ABOUT_FILE: fileWith('Ours') } })
    const { code, devices } = await begin(url, ['Ada', 'Bo'])
    const { id } = gameOf(devices[0])
    const paths = [`r/${code}`, `r/${code}/tv`, `g/${id}`, `api/games/${id}`, 'api/openapi.json']
    for (const path of [...paths, ...SECTIONS, 'c/ABCDEF', 'pad/live', 'about', 'fair']) {
      expect(await open(url + path), path).toMatchObject({ status: 200, robots: 'noindex' })
    }
    expect(all((await open(`${url}robots.txt`)).html, /Disallow: (.*)/g)).toEqual(['/socket.io/'])
  })

  test('are asked to index nothing on a server with a password', async () => {
    const { url } = await appFor({ env: { CREATE_PASSWORD: 'dice' } })
    for (const path of ['', 'de', 'rules', 'fr/rules/farkle']) {
      expect(await open(url + path), path).toMatchObject({ status: 200, robots: 'noindex' })
    }
    expect((await open(`${url}sitemap.xml`)).status).toBe(404)
    expect((await open(`${url}robots.txt`)).html).not.toContain('Sitemap')
  })

  test('get 404 for an address that is no page', async () => {
    const { url } = await appFor()
    const unknown =
      'about de/about it de/x rules/chess rules/farkle/x learn/x games.php me-too computer/chess c4 plain-pages.json'
    for (const path of unknown.split(' ')) {
      expect(await open(url + path), path).toMatchObject({ status: 404, robots: 'noindex' })
    }
    const known =
      'de/ LEARN/Rules. me/privacy?lang=de computer/dixmille puzzles/banks-early daily/2027-01-04%29 c/ABCDEF%23invite%3Dx night/ABCDEF/tv pad/night/ABCDEF/T1'
    for (const path of known.split(' ')) expect((await open(url + path)).status, path).toBe(200)
  })

  test('are led to a page from a link in another case, or with punctuation after it', async () => {
    const { url } = await appFor({ env: { PUBLIC_URL } })
    for (const [typed, meant] of [
      ['dice/rules/dixMille', 'dice/rules/dixmille'],
      ['DE/Rules/farkle%29.?from=chat', 'de/rules/farkle'],
      ['Rules/', 'rules'],
      ['FR', 'fr'],
    ]) {
      expect(await fetch(url + typed)).toMatchObject({ status: 200, url: url + meant })
    }
  })

  test.each(['', 'rules/farkle', 'sitemap.xml', 'robots.txt'])(
    'cannot be given a made-up host through a cache, at /%s',
    async (path) => {
      const ask = async (env: Record<string, string>) => {
        const { url } = await appFor({ env })
        const headers = { host: 'other.example' }
        const answer = await new Promise<IncomingMessage>((got) =>
          get(url + path, { headers }, got),
        )
        return [answer.headers['cache-control'], (await textOf(answer)).includes('other.example')]
      }
      expect(await ask({})).toEqual(['no-store', true])
      expect(await ask({ PUBLIC_URL })).toEqual(['no-store', false])
    },
  )
})

describe('ABOUT_FILE', () => {
  test('becomes a page in each language, which the others link', async () => {
    const ABOUT_FILE = fileWith('# Us\n\nCafé $& {about-link} <!--head-->\nMain Street 1')
    const { url } = await appFor({ env: { ABOUT_FILE, PUBLIC_URL } })
    const { html } = await open(`${url}dice/de/about`)
    expect(html).toContain('<title>Impressum')
    expect(html).toContain(
      '<h2 id="us">Us</h2>\n<p>Café $&amp; {about-link} &lt;!--head--&gt;<br>\nMain Street 1</p>',
    )
    expect((await open(url)).html).toContain('href="about"')
    expect((await open(`${url}fr/rules/zilch`)).html).toContain('href="fr/about"')
    expect(await (await fetch(`${url}api/server`)).json()).toMatchObject({ about: true })
  })

  test('links its own headings', async () => {
    const ABOUT_FILE = fileWith('[Below](#your-data-in-2027)\n\n# Your data, in 2027')
    const { html } = await open(`${(await appFor({ env: { ABOUT_FILE } })).url}de/about`)
    expect(html).toContain('<a href="de/about#your-data-in-2027">')
    expect(html).toContain('<h2 id="your-data-in-2027">')
  })

  test('keeps HTML and script links as text, and loads nothing from elsewhere', async () => {
    const lines = [
      '<script>alert(1)</script> <img src=x onerror=alert(1)>',
      '[a](javascript:alert(1)) [b](JaVa&#83;cript:alert(1)) <javascript:alert(1)>',
      '[c](data:image/png;base64,AAAA) ![Our logo](https://example.com/logo.png)',
      '[d](https://example.com/) [e](me/privacy) [f](tel:+123) dice@example.com',
      '\n|a|\n|-:|\n|b|',
    ]
    const html = await loadAbout(fileWith(lines.join('\n')))
    expect(all(html, /href="(.*?)"/g)).toEqual([
      'https://example.com/',
      'me/privacy',
      'tel:+123',
      'mailto:dice@example.com',
    ])
    expect(html).toContain('&lt;script&gt;')
    expect(html).toContain('Our logo')
    expect(html).not.toMatch(/<script|<img|style=/)
  })

  test.each([
    ['a byte order mark', Buffer.from('\ufeff# Café\n\na\nb')],
    ['CRLF', Buffer.from('# Café\r\n\r\na\r\nb\r\n')],
    ['UTF-16', Buffer.from('\ufeff# Café\r\n\r\na\r\nb', 'utf16le')],
  ])('reads the same with %s', async (_, bytes) => {
    expect(await loadAbout(fileWith(bytes))).toBe('<h2 id="café">Café</h2>\n<p>a<br>\nb</p>\n')
  })

  test.each([
    ['There is no file', () => join(folderFor(), 'none.md')],
    ['is not a file', () => folderFor()],
    ['is empty', () => fileWith(' \r\n')],
    ['is larger than 200 kB', () => fileWith('a'.repeat(200_001))],
    ['line 2: this is not UTF-8', () => fileWith(Buffer.from('Us\nCafé', 'latin1'))],
    ['line 1: this is not UTF-8', () => fileWith(readFileSync('apps/web/public/icon-192.png'))],
    ['is RTF, PDF or HTML', () => fileWith('{\\rtf1\\ansi Us}')],
  ])('stops the start with "%s"', async (cause, file) => {
    const env = { ABOUT_FILE: file(), DATA_DIR: folderFor() }
    await expect(startApp({ env })).rejects.toThrow(new RegExp(`^ABOUT_FILE: .*${cause}`))
  })
})
