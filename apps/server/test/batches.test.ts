import { expect, test } from 'vitest'
import { Batches } from '../src/analysis/batches.ts'

function doubling(largest: number) {
  const seen: number[][] = []
  const batches = new Batches(async (inputs: number[]) => {
    seen.push(inputs)
    await Promise.resolve()
    if (inputs.includes(13)) throw new Error('Unlucky.')
    return inputs.map((input) => 2 * input)
  }, largest)
  return { seen, runAll: (inputs: number[]) => inputs.map((input) => batches.run(input)) }
}

test('jobs that come while one is being done go together, up to a limit', async () => {
  const { seen, runAll } = doubling(3)
  expect(await Promise.all(runAll([1, 2, 3, 4, 5]))).toEqual([2, 4, 6, 8, 10])
  expect(await Promise.all(runAll([6]))).toEqual([12])
  expect(seen).toEqual([[1], [2, 3, 4], [5], [6]])
})

test('a job that fails is the only one of its batch that does', async () => {
  const results = await Promise.allSettled(doubling(3).runAll([1, 2, 13, 4, 5]))
  expect(results.map((it) => (it.status === 'fulfilled' ? it.value : String(it.reason)))).toEqual([
    2,
    4,
    'Error: Unlucky.',
    8,
    10,
  ])
})
