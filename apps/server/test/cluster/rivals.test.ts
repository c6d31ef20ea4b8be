import { useBacking } from '../support/backing.ts'
import { rivalsSuite } from '../support/rivals-suite.ts'
import { appFor } from '../support/table.ts'

const backing = useBacking()

rivalsSuite(async () => (await appFor({ env: await backing.env() })).url)
