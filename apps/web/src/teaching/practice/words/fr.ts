import type english from './en.ts'

export default {
  title: 'Tour d’essai',
  tip: 'Conseil',
  first: {
    title: 'Ici, rien ne compte.',
    text: 'Lancez les dés. La vraie partie s’affichera dès qu’elle commencera.',
  },
  keep: {
    title: 'Gardez ce qui marque.',
    text: 'Touchez les dés clairs. Un 1 vaut 100, un 5 vaut 50, et un brelan marque aussi.',
  },
  more: {
    title: 'Relancez.',
    text: 'Vous ne pouvez pas encore encaisser ces points\u00a0: lancez les autres dés.',
  },
  choose: {
    title: 'Relancer ou encaisser\u00a0?',
    text: 'Encaissez ces points, ou relancez au risque de tout perdre.',
  },
  hotDice: { title: 'Tous les dés ont marqué.', text: 'Relancez-les tous, et continuez ce tour.' },
  bust: {
    title: 'Rien ne marque.',
    text: 'Le tour finit, et ses points sont perdus. Lancez pour réessayer.',
  },
  banked: {
    title: 'Voilà un tour.',
    text: 'En partie, ce serait au joueur suivant. Lancez pour réessayer.',
  },
} satisfies typeof english
