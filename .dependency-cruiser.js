const only = (from, allowed) => ({
  name: `${from.replace('/', '-')}-imports`,
  severity: 'error',
  from: { path: `^${from}/src` },
  to: {
    path: '^(packages|apps|bench|e2e|examples)/',
    pathNot: `^(${[from, ...allowed].join('|')})/`,
  },
})

const [rules, protocol, strategy, client] = ['rules', 'protocol', 'strategy', 'client'].map(
  (name) => `packages/${name}`,
)

export default {
  forbidden: [
    only(rules, []),
    only(protocol, [rules]),
    only(strategy, [rules, protocol]),
    only(client, [rules, protocol, strategy]),
    only('apps/server', [rules, protocol, strategy]),
    only('apps/web', [rules, protocol, strategy, client]),
    {
      name: 'only-a-store-reaches-the-database',
      severity: 'error',
      from: {
        path: '^apps/server/src',
        pathNot: ['^apps/server/src/store/', '^apps/server/src/features/[^/]+/store/'],
      },
      to: { path: 'node_modules/(kysely|libsql|pg)/' },
    },
    {
      name: 'packages-run-in-browsers',
      severity: 'error',
      from: { path: '^packages/[^/]+/src' },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^apps/server/dist' },
    // Imports of types count too. The folders within each app have their layers in scripts/layers.js.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
}
