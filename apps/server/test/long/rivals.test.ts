import { rivalsSuite } from '../support/rivals-suite.ts'
import { appFor } from '../support/table.ts'

rivalsSuite(async () => (await appFor()).url)
