import { useBacking } from '../support/backing.ts'
import { padsSuite } from '../support/pads-suite.ts'

const backing = useBacking()

padsSuite(() => backing.env())
