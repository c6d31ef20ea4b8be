import { normalizePath, type Rolldown } from 'vite'

/**
 * Where the modules lie that several parts share, from the lowest layer up. Each group is one file,
 * with whatever it needs that no group before it has. Left to itself, the bundler makes dozens of
 * tiny files, and the first page has to name them all.
 */
const SHARED = {
  // The home page loads this one, so it holds nothing that has messages of its own.
  basics: [
    /^(device|ui)\//,
    /^people\/[^/]*\.ts$/,
    /^rules\/(wording|house-rules|link)\./,
    /^alerts\/badge/,
  ],
  lobby: [
    /^(session\/|rules\/[^/]+$|board\/keys|panels\/Players)/,
    /^screens\/table\/(rules\/|notices\/|night\/|slow\/(Pace|next-game))/,
  ],
  alerts: [/^alerts\//],
  results: [/^results\/(?!Game)/],
  panels: [/^panels\//, /^screens\/table\/(chat|score-sheet)\//],
}

/** What a first roll needs beyond the first page. Each is one file, with nothing else in it. */
const WAY_TO_A_ROLL = {
  ladder: 'screens/computer/Page.svelte',
  board: 'screens/table/play/Play.svelte',
}

const pathInSource = (id: string) => normalizePath(id).split('/apps/web/src/')[1] ?? ''

export const chunks: Rolldown.CodeSplittingGroup[] = [
  // One file for all that the first page needs: it compresses better than a dozen shared ones.
  { name: 'table', tags: ['$initial'] },
  ...Object.entries(WAY_TO_A_ROLL).map(([name, path]) => ({
    name,
    test: (id: string) => pathInSource(id) === path,
  })),
  ...Object.entries(SHARED).map(([name, places]) => ({
    name,
    test: (id: string) => places.some((place) => place.test(pathInSource(id))),
    minShareCount: 2,
  })),
]
