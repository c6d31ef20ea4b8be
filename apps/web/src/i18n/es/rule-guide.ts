import type english from '../en/rule-guide.ts'
import { formats } from '../language.ts'

const { num, count } = formats('es')

export default {
  save: 'Jugar con estas reglas',
  less: (field) => `Menos: ${field}`,
  more: (field) => `Más: ${field}`,
  howTo: 'Cómo se juega',
  how: {
    throw: (dice) => `Tira ${dice} dados y guarda al menos uno que puntúe.`,
    choose:
      'Luego tira el resto para sumar más, o anota: los puntos del turno se suman a los tuyos.',
    bust: 'Si en una tirada no puntúa nada, fallas y pierdes los puntos del turno.',
    oneThrow: 'Las combinaciones solo valen dentro de una tirada.',
    tenkFigures:
      'TIRADA es lo que guardas ahora, MANO lo que llevas en el turno y TOTAL lo ya anotado.',
  },
  scoring: 'Puntuación',
  wins: 'gana',
  triple: 'Trío: 100 × la cara',
  ofAKind: { 4: 'Cuatro iguales', 5: 'Cinco iguales', 6: 'Seis iguales' },
  groups: {
    game: 'La partida',
    banking: 'Anotar',
    scoring: 'Puntuación',
    six: 'Con seis dados',
    penalties: 'Penalizaciones',
  },
  was: (preset, value) => `${preset}: ${value}`,
  yes: 'sí',
  no: 'no',
  fields: {
    dice: 'Número de dados',
    target: 'Puntos para ganar',
    opening: 'Puntos para entrar',
    stopBelowOpening: 'Se permite plantarse sin puntos',
    minimumBank: 'Mínimo para anotar',
    tripleOnes: 'Tres unos',
    extraOfAKind: 'Más de tres iguales',
    fiveOfAKindWins: 'Cinco iguales ganan al instante',
    straight: 'Escalera',
    fullHouseBonus: 'Premio por full',
    longStraight: 'Escalera larga',
    threePairs: 'Tres parejas',
    twoTriples: 'Dos tríos',
    fourAndPair: 'Cuatro y pareja',
    mustRollHotDice: 'Con mano llena hay que tirar',
    finalRound: 'Última ronda',
    highStraight: 'Escalera alta',
    fullHouse: 'Full, valor fijo',
    fourOfAKind: 'Cuatro iguales',
    fiveOfAKind: 'Cinco iguales',
    sixOfAKind: 'Seis iguales',
    noScore: 'Puntos si nada puntúa',
    lastPair: 'La última pareja salva el turno',
    addToSets: 'Añadir dados a un grupo',
    confirmSets: 'Hay que confirmar los tríos',
    exactFinish: 'Llegar justo a la meta',
    equalTurns: 'Los mismos turnos para todos',
    bustPenalty: 'Tercer fallo seguido',
    blankPenalty: 'Fallo con todos los dados',
    takeOver: 'Tomar el relevo con los dados que quedan',
  },
  options: {
    extraOfAKind: {
      flat: 'Los dados de más no suman',
      singles: 'Los unos y cincos de más cuentan sueltos',
      add: 'Cada dado de más suma otra vez el trío',
      double: 'Cada dado de más lo duplica',
      fixed: 'Cada grupo tiene un valor fijo',
      thousand: 'Cada dado de más suma 1000',
    },
  },
  hints: {
    opening: 'Lo mínimo que se anota la primera vez.',
    stopBelowOpening: 'Antes de entrar, puedes renunciar al turno.',
    minimumBank: 'Vale para todos los turnos.',
    mustRollHotDice: 'No se anota cuando han puntuado todos los dados.',
    finalRound: 'Cuando alguien llega a la meta, los demás tienen un turno más.',
    highStraight: 'Si está desactivada, estos dados valen como cualquier escalera.',
    fullHouse: 'Cuenta lo mejor entre este valor y el premio.',
    noScore: 'Una tirada de todos los dados sin puntos vale esto, y es mano llena.',
    lastPair: 'Si los dos últimos dados son iguales, puedes tirarlos todos otra vez.',
    addToSets:
      'Tras un trío, esa cara puntúa también en las tiradas siguientes, si aumenta su valor.',
    confirmSets: 'Si guardas algo más que 1 y 5 sueltos, debes volver a tirar.',
    exactFinish: 'No se pueden guardar dados con los que te pases.',
    equalTurns: 'Solo se termina la ronda en curso.',
    bustPenalty: 'Cuesta estos puntos.',
    blankPenalty: 'Cuesta estos puntos.',
    takeOver: 'Tras anotar, el siguiente puede seguir desde esos puntos.',
  },
  whenOn: {
    target: (points) => `La meta es un total de ${num(points)}.`,
    opening: (points) => `La primera vez hay que anotar al menos ${num(points)}.`,
    minimumBank: (points) => `Siempre hay que anotar al menos ${num(points)}.`,
    mustRollHotDice:
      'Cuando han puntuado todos los dados, debes tirarlos todos otra vez y seguir sumando.',
    finalRound:
      'Cuando alguien llega a la meta, los demás tienen un turno más. Gana el total más alto.',
    exactFinish:
      'Gana quien llegue primero justo a la meta. No puedes guardar dados con los que te pases; si no hay otros, fallas.',
    equalTurns: 'Ese último turno es solo para quienes aún no han jugado en esa ronda.',
    confirmSets: 'Si guardas un trío u otra combinación, debes volver a tirar antes de anotar.',
    takeOver:
      'Cuando alguien anota, el siguiente, si ya ha entrado, puede tomar esos puntos y tirar los dados que quedaron. Quien anotó también los conserva.',
    noScore: (points) =>
      `Si tiras todos los dados y nada puntúa, puedes guardarlos todos por ${num(points)}.`,
    lastPair:
      'Si tiras solo dos dados y salen iguales, puedes guardarlos y tirarlos todos otra vez.',
    addToSets:
      'Con un trío guardado, los dados de esa cara en tiradas siguientes se le suman como si hubieran salido juntos. Si no añaden nada, cuentan como cualquier otro dado.',
    bustPenalty: (points) => `Tu tercer fallo seguido te resta ${num(points)} puntos.`,
    blankPenalty: (points) =>
      `Si tiras todos los dados y nada puntúa, pierdes ${num(points)} puntos.`,
  },
  whenOff: {
    mustRollHotDice:
      'Cuando han puntuado todos los dados, puedes tirarlos todos otra vez y seguir sumando.',
    finalRound: 'Gana quien llegue primero a la meta.',
  },
  examples: {
    fullHouseBonus: (bonus) => `Full: ${num(bonus)} más`,
    fullHouse: 'Full',
  },
  choose: 'Elegir las reglas',
  about: {
    classic: '5 dados · cinco iguales ganan al instante',
    tenk: '5 dados · 500 para entrar',
    farkle: '6 dados · el juego de caja, con última ronda',
    zilch: '6 dados · el tercer fallo seguido cuesta 500',
    tavern: '6 dados · una partida rápida a 4000',
    greed: '6 dados · toma el relevo con los que quedan',
    zehntausend: '6 dados · hay que confirmar los tríos',
    dixMille: '5 dados · llega justo a 10.000',
  },
  makeOwn: 'Crear tus reglas',
  editHouse: 'Editar',
  basedOn: (preset) => `A partir de ${preset}`,
  unreadable:
    'Este navegador también guarda reglas de la casa que esta versión del juego no puede leer.',
  forgetUnreadable: {
    title: '¿Borrar lo que no se puede leer?',
    detail: 'Una versión posterior del juego quizá pueda leerlo. No se puede deshacer.',
    yes: 'Borrar',
  },
  notSaved:
    'Este navegador no puede guardar estas reglas: se perderán al recargar. Puede que su almacenamiento esté lleno o bloqueado.',
  range: (min, max) => `de ${num(min)} a ${num(max)}`,
  faults: {
    unreadable: 'Eso no es un número de puntos. Escríbelo en cifras.',
    range: (min, max) => `Debe estar entre ${num(min)} y ${num(max)}.`,
    step: (step) => `Los puntos van en pasos de ${num(step)}.`,
  },
  use: (points) => `Usar ${num(points)}`,
  turnOff: 'Desactivar',
  name: 'Nombre, si quieres',
  nameTooLong: (n) => `Este nombre puede tener hasta ${n} caracteres.`,
  rare: 'Más reglas',
  forget: {
    title: '¿Borrar estas reglas de la casa?',
    detail: 'Este dispositivo dejará de ofrecerlas.',
    yes: 'Borrar',
  },
  length: {
    about: (n) => `Una partida dura cerca de ${count(n, 'turno', 'turnos')} por persona.`,
    endless: 'Una partida duraría 100 turnos por persona o más, y quizá no acabe nunca.',
  },
  link: {
    send: 'Envía un enlace que abre una mesa con estas reglas.',
    start: 'Abrir una mesa con estas reglas',
    unusable: 'No se pueden abrir estas reglas',
    broken: 'Falta parte del enlace. Pide que te lo envíen otra vez.',
    unknown:
      'El enlace tiene una regla que este servidor no conoce. Quizá venga de una versión más nueva del juego.',
    value: (field) => `El enlace da a «${field}» un valor que este servidor no permite.`,
  },
} satisfies typeof english
