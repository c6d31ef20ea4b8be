/** So many games, a few on each day from 2001 on, which Ana and Gran win in turn. */
export const manyGames = (count: number) =>
  ['Date,Ana,Gran,Bo']
    .concat(
      Array.from({ length: count }, (_, n) => {
        const date = new Date(Date.UTC(2001, 0, 1 + Math.floor(n / 4))).toISOString().slice(0, 10)
        return `${date},${n % 2 ? 9000 : 10_000},9500,${50 * (n % 100)}`
      }),
    )
    .join('\n')
