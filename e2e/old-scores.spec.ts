import { newToken } from '@tenk/client'
import { workbookOf } from '../apps/server/test/support/workbook.ts'
import type { Device } from './support/device.ts'
import { ask, clubOfTwo } from './support/tables.ts'
import { expect, test } from './support/test.ts'

const GERMAN = workbookOf({
  Würfelabende: [
    ['Unsere Würfelabende'],
    [],
    ['Datum', 'Ana', 'Ben', 'Oma', 'Bemerkung'],
    ['03.01.2016', '10.250', '8.400', '6.050', 'am See'],
    ['17.01.2016', '10.000', '7.300', '-'],
    ['Weihnachten', '1.050', '10.050', '9.000'],
    ['Summe', '20.250', '25.750', '15.050'],
    [],
    ['Datum', 'Ben', 'Omi', 'ana'],
    ['05.03.2017', '9.950', '11.100', '0'],
    [null, '4.000', '10.000', '9.500'],
    ['06.08.2017', '10.000', '10.000', '500'],
    ['31.12.2018', '10.400', '2.000', '3.000'],
  ],
})

async function openClub(ana: Device, url: string): Promise<string> {
  const token = newToken()
  const code = await clubOfTwo(url, token)
  await ana.page.addInitScript((it) => localStorage.setItem('tenk.token', `"${it}"`), token)
  await ana.page.goto(`${url}c/${code}`)
  return code
}

const link = ({ page }: Device, name: string | RegExp) => page.getByRole('link', { name })

test('a German Excel file gives each year its champion, once, and can be taken out', async ({
  serve,
  device,
}) => {
  const ana = await device()
  const { page } = ana
  await openClub(ana, (await serve()).url)
  async function preview() {
    await ana.press(link(ana, /^Bring in old games/))
    const chooser = page.waitForEvent('filechooser')
    await ana.press('Choose a CSV or Excel file')
    await (await chooser).setFiles({ name: 'Würfeln.xlsx', mimeType: '', buffer: GERMAN })
    await expect(ana.heading('5 games, from 2016 to 2018')).toBeVisible()
  }

  await preview()
  await expect(page.getByText('“Weihnachten” is no date')).toBeVisible()
  await page.getByLabel(/^Omi/).selectOption({ label: 'Ana' })
  await expect(page.getByRole('alert')).toContainText('cannot be one person')
  await page.getByLabel(/^Omi/).selectOption({ label: 'Same as Oma' })
  await ana.expectAccessible()
  await ana.press(ana.button('Correct it').first())
  await ana.sheet.getByLabel('Date').fill('2016-12-24')
  // Ben led before this correction, and must not stay the winner.
  await ana.sheet.getByLabel('Ana’s score').fill('10.500')
  await ana.expectAccessible()
  await ana.choose('Save the result')
  await ana.press('Leave the row out')
  await ana.doubleTap(/^Add 6 games/)

  const champions = page.getByRole('list', { name: 'Champions' }).getByRole('listitem')
  await expect(champions).toHaveText([
    /Ben\s+1 win\s+2018/,
    /Oma\s+2 wins\s+2017/,
    /Ana\s+3 wins\s+2016/,
  ])
  await ana.expectAccessible()
  await ana.press(champions.nth(1).getByRole('link'))
  await expect(ana.heading('Oma')).toBeVisible()
  await expect(page.getByRole('definition')).toHaveText(['5', '2', '2'])
  await ana.expectAccessible()
  await ana.press(link(ana, 'Back'))

  await preview()
  await page.getByLabel(/^Omi/).selectOption({ label: 'Oma' })
  await ana.press(/^Add 5 games/)
  await expect(page.getByText('0 games added. The club had 5 already.').first()).toBeVisible()

  await ana.press(link(ana, /^Bring in old games/))
  await ana.press('Take out: Würfeln.xlsx')
  await ana.choose('Take out')
  await expect(ana.heading('Brought in before')).toBeHidden()
  await ana.press(link(ana, 'Back'))
  await expect(page.getByRole('rowheader')).toHaveText([/Ana/, /Ben/])
})

test('pasted cells ask about their dates, and a grandfather who is just a name is claimed later', async ({
  serve,
  device,
}) => {
  const { url } = await serve()
  const [ana, joe] = [await device(), await device()]
  const code = await openClub(ana, url)
  await ana.press(/^Add a result/)
  await ana.sheet.getByLabel('Date').fill('1998-08-01')
  await ana.choose('Ben')
  await ana.choose('Add someone by name')
  await ana.sheet.getByLabel('Name', { exact: true }).fill('Grandad')
  await ana.choose('Add')
  await ana.choose('Grandad won')
  await ana.choose('Save the result')
  await expect(ana.page.getByRole('list', { name: 'Games' })).toContainText(
    /Grandad won.*1 August 1998/s,
  )

  await ana.press(link(ana, /^Bring in old games/))
  await ana.page.getByLabel(/^Or paste cells/).fill('Date\tgrandad\tAna\n03/04/2016\t10,250\t6,050')
  await ana.press('Read these cells')
  await ana.press('month, day, year')
  await expect(ana.page.getByRole('rowheader')).toHaveText('4 Mar 2016')
  await ana.press(/^Add 1 game/)

  const { invite } = await ask<{ invite: string }>(url, await ana.token(), `clubs/${code}`)
  await joe.page.goto(`${url}c/${code}#invite=${invite}`)
  await joe.press('Grandad')
  await ana.press('Confirm')
  await expect(joe.heading('The Family')).toBeVisible()
  await joe.page.goto(`${url}games`)
  await expect(joe.page.getByText('You won')).toHaveCount(2)
})
