import { historySuite } from './support/history-suite.ts'
import { appFor } from './support/table.ts'

historySuite(async () => [(await appFor()).url])
