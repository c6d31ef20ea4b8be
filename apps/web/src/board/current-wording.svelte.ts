import { plainWording, type Wording } from './wording.ts'

/** The wording in use. The house rules' part adds its own to it when that has loaded. */
export const wording: Wording = $state({ ...plainWording })
