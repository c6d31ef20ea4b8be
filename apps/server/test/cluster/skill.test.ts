import { useBacking } from '../support/backing.ts'
import { skillSuite } from '../support/skill-suite.ts'

const backing = useBacking()

skillSuite(() => backing.env())
