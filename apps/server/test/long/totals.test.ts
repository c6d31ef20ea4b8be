import { totalsSuite } from '../support/totals-suite.ts'

totalsSuite(() => Promise.resolve({}))
