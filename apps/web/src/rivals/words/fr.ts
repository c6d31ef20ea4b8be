import type english from './en.ts'

export default {
  rivals: 'Rivaux',
  next: 'Suivant',
  play: (name) => `Jouer contre ${name}`,
  nextUp: (name) => `Au suivant\u00a0: ${name}`,
  another: 'Choisir un autre rival',
  record: (wins, losses) => `victoires\u00a0: ${wins}, défaites\u00a0: ${losses}`,
  several: 'Plusieurs rivaux à la fois',
  severalHow: 'Ouvrez une table et ajoutez des robots',
  habits: {
    timid: 'Encaisse presque tout',
    reckless: 'Ne sait pas s’arrêter',
    easy: 'Garde tout ce qui compte',
    sharp: 'Choisit bien, s’arrête au flair',
    steady: 'Solide, mais ignore le score',
    perfect: 'Joue à la perfection',
  },
} satisfies typeof english
