import { peopleSuite } from '../support/people-suite.ts'

peopleSuite([1, 2, 3])
