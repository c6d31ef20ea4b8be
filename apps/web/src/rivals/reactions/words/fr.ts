import type english from './en.ts'

export default {
  timid: {
    bust: 'Je savais que c’était risqué\u00a0!',
    hotDice: 'Tous\u00a0? Encore\u00a0? Oh là là.',
    leads: 'Moi\u00a0? En tête\u00a0? Ne regardez pas\u00a0!',
    overtaken: 'On est plus à l’abri derrière.',
    wins: 'Miette après miette\u00a0!',
    loses: 'Au moins, j’ai été prudente.',
  },
  reckless: {
    bust: 'Et je le referais\u00a0!',
    hotDice: 'Encore\u00a0! Encore des dés\u00a0!',
    leads: 'Poussez-vous\u00a0!',
    overtaken: 'Là, je vois rouge.',
    wins: 'Des freins\u00a0? Pour quoi faire\u00a0?',
    loses: 'J’aurais dû relancer plus.',
  },
  easy: {
    bust: 'Toutes mes provisions\u00a0!',
    hotDice: 'À moi, à moi, tout à moi\u00a0!',
    leads: 'Au sommet de l’arbre\u00a0!',
    overtaken: 'Hé, c’est ma branche\u00a0!',
    wins: 'De quoi passer l’hiver\u00a0!',
    loses: 'Des dés à la noix.',
  },
  sharp: {
    bust: 'Je le sentais si bien, pourtant.',
    hotDice: 'Exactement comme prévu.',
    leads: 'Vous m’avez vu passer\u00a0?',
    overtaken: 'Profitez-en tant que ça dure.',
    wins: 'Appelez ça du flair.',
    loses: 'Plus rusé que moi. Bien joué.',
  },
  steady: {
    bust: 'Ça arrive. Continuons.',
    hotDice: 'Eh bien, quelle allure.',
    leads: 'Tiens, je suis devant\u00a0?',
    overtaken: 'Rien ne presse.',
    wins: 'Rien ne sert de courir.',
    loses: 'C’est déjà fini\u00a0?',
  },
  perfect: {
    bust: 'C’était quand même le bon choix.',
    hotDice: 'Improbable, mais bienvenu.',
    leads: 'Comme calculé.',
    overtaken: 'Intéressant.',
    wins: 'Les chances étaient pour moi.',
    loses: 'Bien joué. Je m’en souviendrai.',
  },
} satisfies typeof english
