import { parseSync, Visitor, type ESTree, type Plugin } from 'vite'

/** Gives `code` with the private members of its base classes renamed to `$0`, `$1` and so on. */
export function withPlainFields(code: string): string {
  const uses: ESTree.PrivateIdentifier[] = []
  /** A subclass could clash with its base, and `#name in object` has no plain form. */
  const kept = new Set<string>()
  function keepIfSubclass({ superClass, body }: ESTree.Class): void {
    for (const member of superClass ? body.body : [])
      if ('key' in member && member.key.type === 'PrivateIdentifier') kept.add(member.key.name)
  }
  new Visitor({
    PrivateIdentifier: (use) => void uses.push(use),
    ClassDeclaration: keepIfSubclass,
    ClassExpression: keepIfSubclass,
    BinaryExpression({ left }: ESTree.BinaryExpression | ESTree.PrivateInExpression) {
      if (left.type === 'PrivateIdentifier') kept.add(left.name)
    },
  }).visit(parseSync('module.js', code).program)

  const renamed = uses.filter(({ name }) => !kept.has(name)).sort((a, b) => a.start - b.start)
  const names = [...new Set(renamed.map(({ name }) => name))]
  return renamed.reduceRight(
    (text, { name, start, end }) =>
      `${text.slice(0, start)}$${names.indexOf(name).toString(36)}${text.slice(end)}`,
    code,
  )
}

/**
 * Safari 15 has a fault in class fields, so the build replaces them. A private one, which each
 * `$state` in a class is, would become a WeakMap. A plain property is smaller and faster.
 */
export const plainFields: Plugin = {
  name: 'plain-fields',
  apply: 'build',
  enforce: 'post',
  config: () => ({
    build: { rolldownOptions: { transform: { assumptions: { setPublicClassFields: true } } } },
  }),
  transform: { filter: { id: /\.(js|ts|svelte)$/, code: '.#' }, handler: withPlainFields },
}
