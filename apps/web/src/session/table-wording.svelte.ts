import { plainWording, type Wording } from '../board/wording.ts'

/** The wording of a live table. The house rules' part adds its own to it when that has loaded. */
export const wording: Wording = $state({ ...plainWording })
