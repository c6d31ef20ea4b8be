export { houseWords } from '../../words/index.ts'
