import { nameHold, whyNoBank } from '../wording.ts'

export const houseWording = { nameHold, whyNoBank }
