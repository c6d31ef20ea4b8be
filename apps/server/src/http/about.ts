import { stat } from 'node:fs/promises'
import markdownIt, { type Token } from 'markdown-it'
import { Failure } from '../lib/failure.ts'
import { fileName, readLines } from '../lib/text-file.ts'

const MOST_BYTES = 200_000
/** The signatures of the documents that can be all ASCII. */
const NOT_MARKDOWN = /^(\{\\rtf|%PDF-|<!doctype html|<html)/i

// Raw HTML is off by default. Line breaks are kept, since a postal address is written with them.
const markdown = markdownIt({ breaks: true, linkify: true })
markdown.validateLink = (url) => /^(https?:|mailto:|tel:|[^:]*([/?#]|$))/i.test(url)
// The content policy would block another site's picture, so its description stands in for it.
markdown.renderer.rules.image = (tokens, at) => markdown.utils.escapeHtml(tokens[at]?.content ?? '')

/** The page has its own title, so the file's highest headings come next below that. */
function fitIntoPage(tokens: Token[]): Token[] {
  const headings = tokens.filter(({ type }) => type.startsWith('heading_'))
  const levels = [...new Set(headings.map(({ tag }) => tag))].sort()
  for (const token of headings) token.tag = `h${Math.min(6, levels.indexOf(token.tag) + 2)}`
  // A column's alignment is a style attribute, which the content policy forbids.
  for (const token of tokens) if (/^t[hd]_open$/.test(token.type)) token.attrs = null
  return tokens
}

/** Lets `[text](#your-data)` lead to the heading "Your data", as on GitHub. */
function nameHeadings(tokens: Token[]): Token[] {
  for (const [at, token] of tokens.entries()) {
    if (token.type !== 'heading_open') continue
    const words = (tokens[at + 1]?.content ?? '').toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, '')
    token.attrSet('id', words.replaceAll(' ', '-'))
  }
  return tokens
}

async function readMarkdown(file: string): Promise<string> {
  const name = fileName(file)
  // Reading says why a file cannot be reached.
  const found = await stat(file).catch(() => null)
  if (found && !found.isFile()) {
    throw new Failure(
      `${name} is not a file. Under Docker, a file that does not exist arrives as a folder.`,
    )
  }
  if (found && found.size > MOST_BYTES) {
    throw new Failure(`${name} is larger than ${MOST_BYTES / 1000} kB.`)
  }
  const text = (await readLines(file)).join('\n')
  if (text.trim() === '') throw new Failure(`${name} is empty.`)
  if (NOT_MARKDOWN.test(text.trimStart())) {
    throw new Failure(`${name} is RTF, PDF or HTML. Save it as plain text, in Markdown.`)
  }
  return text
}

/** The operator's Markdown file as HTML that is safe to show. Throws a Failure that names the cause. */
export async function loadAbout(file: string): Promise<string> {
  const text = await readMarkdown(file).catch((error: unknown) => {
    throw error instanceof Failure ? new Failure(`ABOUT_FILE: ${error.message}`) : error
  })
  const tokens = nameHeadings(fitIntoPage(markdown.parse(text, {})))
  return markdown.renderer.render(tokens, markdown.options, {})
}
