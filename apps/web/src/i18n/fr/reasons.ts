import type { default as english, Side } from '../en/reasons.ts'
import { formats } from '../language.ts'

const { num, count, percent } = formats('fr')

const odds = ({ dice, bust }: Side) =>
  `Avec ${count(dice, 'dé', 'dés')}, on rate ${percent(bust)} du temps`
const withDice = ({ dice, hand }: Side) => `${count(dice, 'dé', 'dés')} avec ${num(hand)} en main`
const doing = (side: Side) =>
  side.then === 'roll' ? `lancer ${withDice(side)}` : `encaisser ${num(side.hand)}`
const brings = (mean: number, only = false) => {
  if (mean <= 0) return mean < 0 ? `fait perdre ${num(-mean)}` : 'ne rapporte rien'
  return only ? `ne rapporte que ${num(mean)}` : `rapporte ${num(mean)}`
}
const risk = ({ dice, bust, hand }: Side) =>
  `pour en relancer ${dice}, on rate ${percent(bust)} du temps, et ${num(hand)} points sont en jeu`

export default {
  only: 'Il n’y a pas d’autre choix, car vous ne pouvez pas encore encaisser.',
  sameMove: 'Ici, relancer et encaisser se valent à peu près.',
  sameDice: 'Entre les deux, il n’y a presque aucune différence.',
  atStake: (roll) => `${odds(roll)}, et ${num(roll.hand)} points sont en jeu.`,
  withFewer: (roll) => `Même en gardant moins de dés ${risk(roll)}.`,
  withOthers: (roll) => `En gardant d’autres dés ${risk(roll)}.`,
  penalty: (cost) => `Un raté vous ôterait aussi ${num(cost)} points.`,
  wins: (hand) => `Encaisser ${num(hand)} gagne la partie.`,
  loses: (total, lead) =>
    `C’est votre dernier tour. S’arrêter à ${num(total)} ne bat pas ${num(lead)}.`,
  chase: (needed, roll) =>
    `C’est votre dernier tour, et il faut ${num(needed)} pour passer en tête. Votre meilleure chance est de lancer ${withDice(roll)}.`,
  points: {
    roll: (mean, hand) =>
      `Relancer rapporte ${num(mean)} en moyenne, donc plus qu’encaisser ${num(hand)}.`,
    bank: (mean, hand) =>
      `Relancer ${brings(mean, true)} en moyenne, alors encaissez ${num(hand)}.`,
    keepFewer: (dice) => `Gardez moins de dés, pour en relancer ${dice}.`,
    thisRoll: (roll) =>
      `Lancer ${withDice(roll)} rate ${percent(roll.bust)} du temps, et ${brings(roll.mean)} en moyenne.`,
    thatRoll: (roll) =>
      `Lancer ${withDice(roll)} rate ${percent(roll.bust)} du temps, et ${brings(roll.mean, true)}.`,
    holdMore: (roll, less) =>
      `Vous lancez ${count(roll.dice, 'dé', 'dés')} dans les deux cas, alors autant avoir ${num(roll.hand)} en main plutôt que ${num(less)}.`,
    bankMore: (more, less) =>
      `Si vous arrêtez, prenez les points\u00a0: vous pouvez encaisser ${num(more)} au lieu de ${num(less)}.`,
  },
  compared: {
    odds: (roll) => `${odds(roll)}.`,
    more: (side, than) =>
      `Pour les seuls points, ${doing(side)} vaut mieux ${than.then === 'roll' ? 'que ' : 'qu’'}${doing(than)}.`,
    same: (side, as) => `Pour les seuls points, ${doing(side)} et ${doing(as)} se valent.`,
  },
  but: {
    behind: (total, lead) =>
      `Mais encaisser vous laisse à ${num(total)} contre ${num(lead)}\u00a0: il faut prendre plus de risques.`,
    ahead: (total, lead) =>
      `Mais encaisser vous met à ${num(total)} contre ${num(lead)}\u00a0: vous pouvez prendre moins de risques.`,
    lead: (total) =>
      `Mais on peut encore battre ${num(total)} au dernier tour\u00a0: une plus grande avance vaut le risque.`,
    threat: (toGo) =>
      `Mais un rival n’est qu’à ${num(toGo)} du but\u00a0: il faut prendre plus de risques.`,
    nearly: (toGo) =>
      `Mais encaisser vous laisse à seulement ${num(toGo)} du but\u00a0: la prudence compte plus que des points en plus.`,
    short: (toGo) =>
      `Mais encaisser vous laisse à ${num(toGo)} du but, et relancer peut vous y mener dès ce tour.`,
    exact: (toGo) =>
      `Mais il vous faut exactement ${num(toGo)}\u00a0: ce qu’il vous restera à faire compte plus que les points.`,
    opening: 'Mais vous n’avez pas encore ouvert, et ouvrir facilite tous les tours suivants.',
    streak: 'Mais un raté vous rapprocherait de la pénalité pour trois de suite.',
    offer: ({ hand, dice }) =>
      `Mais après cet encaissement, le joueur suivant pourrait reprendre ${num(hand)} avec ${count(dice, 'dé', 'dés')}.`,
    scores: (best) => `Mais avec ces scores, ${doing(best)} gagne plus souvent.`,
    sooner: (best) => `Mais avec votre score, ${doing(best)} mène plus vite au but.`,
  },
} satisfies typeof english
