// A browser that translates a page swaps its text nodes for <font> elements. Svelte goes on writing
// to the nodes that it made, and finds its place by them. So those are put back, emptied, and at the
// next change they get their text again in place of the translation, which the browser then renews.

/** For each element with a translation in it, its own text nodes and what they said. */
const originals = new WeakMap<Node, Map<Text, string>>()

const isFont = (node: Node) => node.nodeName === 'FONT'

function putBack({ target, removedNodes, nextSibling }: MutationRecord): void {
  const texts = originals.get(target) ?? new Map<Text, string>()
  originals.set(target, texts)
  for (const node of removedNodes) {
    if (!(node instanceof Text) || node.parentNode) continue
    if (node.data) texts.set(node, node.data)
    node.data = ''
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null)
  }
}

function dropTranslation(parent: Node): void {
  const texts = originals.get(parent)
  if (!texts) return
  originals.delete(parent)
  for (const [node, text] of texts) node.data ||= text
  for (const node of [...parent.childNodes]) if (isFont(node)) node.remove()
}

function follow(records: MutationRecord[]): void {
  const translated = new Set<Node>()
  const changed = new Set<Node>()
  for (const { target, addedNodes, removedNodes } of records) {
    const parent = target instanceof Text ? target.parentNode : target
    if (!parent) continue
    const texts = originals.get(parent)
    if (target instanceof Text) texts?.delete(target)
    if ([...addedNodes].some(isFont)) translated.add(parent)
    else changed.add(parent)
    // "Show original" may bring a copy of the text, where the node itself is still in place.
    if (texts && [...removedNodes].some(isFont)) {
      for (const node of addedNodes) if (node instanceof Text && !texts.has(node)) node.remove()
    }
  }
  for (const record of records.reverse()) if (translated.has(record.target)) putBack(record)
  for (const parent of changed) if (!translated.has(parent)) dropTranslation(parent)
}

export function keepTranslationCurrent(): void {
  const observer = new MutationObserver((records) => {
    follow(records)
    // The changes just made are no news.
    observer.takeRecords()
  })
  observer.observe(document.body, { subtree: true, childList: true, characterData: true })
}
