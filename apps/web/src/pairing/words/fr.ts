import type english from './en.ts'

export default {
  title: 'Jouer en ligne',
  looking: 'On cherche quelqu’un…',
  playing: (count) =>
    count === 0
      ? 'Personne d’autre ne joue en ce moment'
      : `${count} ${count === 1 ? 'personne joue' : 'personnes jouent'} en ce moment`,
  noAnswer: 'Le serveur ne répond pas. On réessaie.',
  crowded: 'Beaucoup de monde arrive de votre réseau. On réessaie.',
  cancel: 'Annuler',
  game: { title: 'Une partie rapide à deux', note: '30 secondes par coup' },
  safe: { title: 'Ni noms ni messages', note: 'Des réactions et des phrases toutes faites' },
  off: {
    title: 'Pas sur ce serveur',
    note: 'Les parties avec des inconnus y sont désactivées.',
    instead: 'Jouer contre l’ordinateur',
  },
  rival: {
    label: 'En attendant',
    play: (name) => `Jouer contre le robot ${name}`,
    note: 'Vous gardez votre place, et on vous prévient dès qu’une personne arrive.',
  },
  stillLooking: 'Recherche',
  stop: (state) => `${state} de quelqu’un en ligne. Arrêter`,
  stopped: 'Vous n’attendez plus personne en ligne.',
  offer: {
    title: 'Quelqu’un veut jouer',
    note: 'Vous retrouverez cette partie sur l’accueil.',
    accept: 'Jouer avec cette personne',
    seconds: (count) => `${count} s pour répondre`,
    decline: 'Rester dans cette partie',
  },
  lobby: {
    found: 'On a trouvé quelqu’un',
    you: 'Vous',
    person: 'Une personne en ligne',
    waiting: (name) => `On attend que ${name} s’installe…`,
    starting: 'C’est parti…',
    stoodUp: (name) => `${name} n’est pas là. Vous passez en premier.`,
    off: 'Cette partie est annulée',
  },
  missed: {
    own: 'Vous avez manqué un tour. Encore un, et vous perdez.',
    other: (name) => `${name} a manqué un tour. Encore un, et vous gagnez.`,
  },
  over: {
    rematch: 'Revanche',
    needsBoth: 'Si vous la voulez tous les deux',
    startsNow: 'Commence tout de suite',
    asked: (name) => `On attend que ${name} accepte…`,
    wants: (name) => `${name} veut une revanche`,
    gone: (name) => `${name} a quitté la table`,
    another: 'Trouver quelqu’un d’autre',
    avoid: 'Ne plus rencontrer',
    confirmAvoid: (name) => ({
      title: `Ne plus jamais rencontrer ${name}\u00a0?`,
      detail: 'Vous ne jouerez plus ensemble, sous aucun nom. Cette personne n’en saura rien.',
      yes: 'Ne plus rencontrer',
    }),
    avoided: (name) => `Vous ne rencontrerez plus ${name}`,
  },
  forget: {
    label: 'Débloquer les inconnus',
    ask: {
      title: 'Débloquer tous les inconnus\u00a0?',
      detail: 'Les personnes que vous ne vouliez plus rencontrer pourront rejouer contre vous.',
      yes: 'Débloquer',
    },
    done: 'Vous pouvez de nouveau rencontrer tout le monde en ligne.',
  },
  say: 'Dire quelque chose',
  phrases: {
    goodLuck: 'Bonne chance\u00a0!',
    wellPlayed: 'Bien joué\u00a0!',
    whatAThrow: 'Quel lancer\u00a0!',
    badLuck: 'Pas de chance\u00a0!',
    oops: 'Oups\u00a0!',
    thanks: 'Merci\u00a0!',
    goodGame: 'Belle partie\u00a0!',
    oneMore: 'Encore une\u00a0?',
  },
} satisfies typeof english
