import { expect, test } from 'vitest'
import { seatRound } from '../src/features/nights/seating.ts'

/** Seats some rounds for phones with so many people each. A member is named for their phone. */
function night(sharing: number[], tableSize: number, rounds = 1) {
  let state = 1
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647
  const phones = sharing.flatMap((people, at) => Array<string>(people).fill(`${at}`))
  const members = phones.map((phone, at) => `${phone}.${at}`)
  const earlier: string[][] = []
  for (let roundsLeft = rounds; roundsLeft > 0; roundsLeft--) {
    const tables = seatRound({ members, phones, tableSize, earlier, roundsLeft }, random)
    expect(tables.flat().sort()).toEqual([...members].sort())
    earlier.push(...tables)
  }
  return earlier
}

const phonesAt = (table: string[]) => [...new Set(table.map((member) => parseInt(member)))]

test.each([
  { sharing: [2, 1, 1], tableSize: 2, sizes: [2, 2], split: 0 },
  { sharing: [2, 2, 2], tableSize: 4, sizes: [2, 4], split: 0 },
  { sharing: [2, 2, 2], tableSize: 3, sizes: [2, 2, 2], split: 0 },
  { sharing: [3, 2, 1, 1, 1], tableSize: 4, sizes: [4, 4], split: 0 },
  { sharing: [4, 1], tableSize: 4, sizes: [2, 3], split: 1 },
  { sharing: [3, 1], tableSize: 2, sizes: [2, 2], split: 1 },
])('phones with $sharing people stay together at tables of $tableSize if they can', (wanted) => {
  const tables = night(wanted.sharing, wanted.tableSize)
  expect(tables.map(({ length }) => length).sort()).toEqual(wanted.sizes)
  expect(tables.flatMap(phonesAt).length - wanted.sharing.length).toBe(wanted.split)
})

test('those who share a phone stay together in every round, and meet nobody else twice', () => {
  const sharing = [2, 2, 2, ...Array<number>(18).fill(1)]
  const tables = night(sharing, 4, 3).map(phonesAt)
  expect(tables.flat()).toHaveLength(3 * sharing.length)
  const pairs = tables.flatMap((at) =>
    at.flatMap((a) => at.filter((b) => a < b).map((b) => [a, b])),
  )
  expect(new Set(pairs.map(String)).size).toBe(pairs.length)
})
