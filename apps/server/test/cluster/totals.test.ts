import { useBacking } from '../support/backing.ts'
import { totalsSuite } from '../support/totals-suite.ts'

totalsSuite(useBacking().env)
