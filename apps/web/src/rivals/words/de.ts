import type english from './en.ts'

export default {
  habits: {
    timid: 'Sichert fast alles',
    reckless: 'Findet nie ein Ende',
    easy: 'Behält alles, was zählt',
    sharp: 'Wählt gut, stoppt nach Gefühl',
    steady: 'Solide, ignoriert den Stand',
    perfect: 'Spielt perfekt',
  },
} satisfies typeof english
