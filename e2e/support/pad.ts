import { expect } from '@playwright/test'
import type { Device } from './device.ts'
import { clubOfTwo } from './tables.ts'

/** Leaves the pad at the end of a game between the two members of a club, and gives its code. */
export async function winOnPad(pad: Device, url: string): Promise<string> {
  const { page } = pad
  await page.goto(`${url}games`)
  await expect(page.getByText('No game has ended yet.')).toBeVisible()
  const code = await clubOfTwo(url, await pad.token())
  await page.goto(`${url}pad`)
  for (const [at, name] of ['Ana', 'Ben'].entries()) {
    await page.getByRole('textbox', { name: `Player ${at + 1}` }).fill(name)
  }
  for (const key of ['Start the game', 'Points', '1', '00', '00', /^Bank 10,000/]) {
    await pad.press(key)
  }
  await expect(pad.heading('Ana wins')).toBeVisible()
  return code
}
