import { expect } from 'vitest'
import { Browser } from './players.ts'
import { inStep, visit } from './table.ts'

/** Someone who looks for a game online. */
export class Stranger extends Browser {
  /** The code of their table, or else the status. */
  async queue(body?: object): Promise<string | number> {
    const answer = await this.ask('POST', 'pairing', body)
    return answer.status === 200 ? answer.body.code : answer.status
  }

  cancel() {
    return this.must('DELETE', 'pairing')
  }

  sit(code: string | number) {
    return visit(this.url, String(code), this.token)
  }
}

export const strangersAt = (url: string, count: number) =>
  Array.from({ length: count }, () => new Stranger(url))

/** Pairs these two, and gives their table's code. */
export async function pair(first: Stranger, second: Stranger): Promise<string> {
  expect(await first.queue()).toBe(202)
  const code = await second.queue()
  expect(code).toEqual(expect.any(String))
  expect(await first.queue()).toBe(code)
  return String(code)
}

/** Pairs these two and starts their game, in which the first is to move. */
export async function meet(first: Stranger, second: Stranger) {
  const code = await pair(first, second)
  const devices = [await first.sit(code), await second.sit(code)]
  await Promise.all(devices.map((device) => device.until(({ game }) => game !== null)))
  await inStep(devices)
  return { code, devices }
}
