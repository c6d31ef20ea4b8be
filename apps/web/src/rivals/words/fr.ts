import type english from './en.ts'

export default {
  habits: {
    timid: 'Encaisse presque tout',
    reckless: 'Ne sait pas s’arrêter',
    easy: 'Garde tout ce qui compte',
    sharp: 'Choisit bien, s’arrête au flair',
    steady: 'Solide, mais ignore le score',
    perfect: 'Joue à la perfection',
  },
} satisfies typeof english
