/** Spreadsheets there want semicolons, though numbers have a decimal point. */
const SEMICOLON_REGIONS = ['CH', 'LI']

/** How the spreadsheet on a device with this language tag reads a CSV file. */
export function csvStyleOf(tag: string) {
  const decimal = (0.5).toLocaleString(tag).includes(',') ? 'comma' : 'point'
  const { region = '' } = new Intl.Locale(tag).maximize()
  const semicolon = decimal === 'comma' || SEMICOLON_REGIONS.includes(region)
  return { separator: semicolon ? 'semicolon' : 'comma', decimal } as const
}
