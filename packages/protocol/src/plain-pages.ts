/** A page that is read without any script. The web client's build writes it, and the server sends it. */
export interface PlainPage {
  kind: 'home' | 'rules' | 'about'
  language: string
  /** From the game's root, with no slash at either end. */
  path: string
  /** The path of this page in each language. */
  translations: Record<string, string>
  title: string
  description: string
  /** HTML, with the slots below. */
  body: string
  /** Fills its slot on a server that has an About page. */
  aboutLink: string
}

export interface PlainPages {
  /** The document around every body but the home page's, which stands in the game's own. */
  frame: string
  /** The tag that loads their style sheet. */
  styles: string
  pages: PlainPage[]
}

/** Within the built web client. */
export const PLAIN_PAGES_FILE = 'plain-pages.json'

/** What only the server knows. */
export const SLOTS = { aboutLink: '{about-link}', aboutText: '{about-text}' }
