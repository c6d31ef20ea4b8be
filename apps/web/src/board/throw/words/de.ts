import type english from './en.ts'

export default {
  label: 'Zum Würfeln schütteln',
  hint: 'Auch ein Wischen über den Filz würfelt.',
  denied: 'Der Browser erlaubt den Bewegungssensor nicht.',
} satisfies typeof english
