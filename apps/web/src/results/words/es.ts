import { formats } from '../../i18n/language.ts'
import type { Messages } from './en.ts'

const { num, count } = formats('es')

export default {
  page: {
    yourGames: 'Tus partidas',
    title: 'Análisis',
    open: 'Analizar la partida',
    loading: 'Cargando la partida…',
    thinking: 'Calculando las mejores jugadas. Con reglas nuevas puede tardar unos minutos.',
    missing: 'No existe esa partida',
    missingWhy: 'Puede que el enlace esté mal escrito o que la partida ya no se conserve.',
    inPlay: 'Esta partida sigue en juego',
    inPlayWhy: 'Su análisis aparecerá aquí cuando termine.',
    download: 'Descargar el registro',
    localOnly:
      'Este enlace solo funciona en este equipo. Para compartirlo, usa la dirección de red del juego.',
    estimate: 'Estimación',
    exactWhy: 'Estas cifras son exactas si desde cada punto se juega a la perfección.',
    estimateWhy: 'Estas cifras son estimaciones. Solo pueden ser exactas con uno o dos jugadores.',
    turns: (n) => count(n, 'turno', 'turnos'),
    headStart: (points) => `ventaja de ${num(points)}`,
    scores: 'Puntuación final',
    working: 'Calculando las mejores jugadas…',
    notYet: 'Aún no se ha podido cargar.',
    statistics: 'Estadísticas',
    statisticsWhy: 'Opciones, suerte y cómo cayeron los dados',
    findingLink: 'Cargando el enlace para compartir…',
    estimateOffers: 'Estas cifras son estimaciones, como siempre que se puede heredar una mano.',
    estimateUnsolved:
      'Estas cifras son estimaciones. No se pudo calcular el juego perfecto con estas reglas.',
    progress: (share) => `Calculando las mejores jugadas: ${share}`,
  },
  highlights: {
    title: 'Lo más destacado',
    turn: 'Mayor turno',
    bust: 'Peor fallo',
    accuracy: 'Precisión',
  },
  usual: {
    verdicts: {
      better: 'Mejor que de costumbre',
      same: 'Como de costumbre',
      worse: 'Peor que de costumbre',
    },
    givenAway: (cost, usual) => `Regalaste un ${cost} de una victoria. Lo habitual es un ${usual}.`,
    accuracy: (share, usual) => `Precisión del ${share}. Lo habitual es un ${usual}.`,
    first: (cost) => `Regalaste un ${cost} de una victoria`,
    firstWhy: 'Con tres partidas así conocerás tu habilidad.',
  },
  summary: {
    title: 'Cómo fue',
    choseBest: (name) => `${name} decidió mejor.`,
    hadTheDice: (name) => `${name} tuvo la suerte.`,
    hadBoth: (name) => `${name} decidió mejor, y además tuvo la suerte.`,
    dice: {
      veryGood: 'tuvo dados excepcionales',
      good: 'tuvo buenos dados',
      average: 'tuvo dados normales',
      poor: 'tuvo malos dados',
      veryPoor: 'tuvo dados pésimos',
    },
    played: (name, dice, best, choices) =>
      `${name} ${dice} y eligió lo mejor ${num(best)} de ${count(choices, 'vez', 'veces')}.`,
    faultless: (name, dice) => `${name} ${dice} y siempre eligió lo mejor.`,
    noChoices: (name, dice) => `${name} ${dice} y ninguna decisión que tomar.`,
    noThrows: (name) => `${name} no llegó a tirar.`,
    advised: (moves) =>
      `Sin contar ${count(moves, 'jugada hecha', 'jugadas hechas')} tras abrir los consejos.`,
  },
  you: {
    dice: {
      veryGood: 'Tuviste dados excepcionales.',
      good: 'Tuviste buenos dados.',
      average: 'Tuviste dados normales.',
      poor: 'Tuviste malos dados.',
      veryPoor: 'Tuviste dados pésimos.',
    },
    found: (best, choices) =>
      choices === 0
        ? 'No tuviste ninguna decisión que tomar.'
        : `Elegiste lo mejor ${num(best)} de ${count(choices, 'vez', 'veces')}.`,
    noThrows: 'No llegaste a tirar.',
    luckiest: 'Tuviste los mejores dados.',
    chance: 'Tus opciones de ganar',
    breakdown: 'Tus cuentas',
    choices: 'Tus decisiones',
    throws: 'Tiras',
  },
  story: {
    dice: 'Los dados decidieron esta partida.',
    both: 'Los dados pesaron más, pero las decisiones también contaron.',
    choices: 'En esta partida las decisiones pesaron más que los dados.',
    costly: 'En esta partida contaron las decisiones: se regaló mucho.',
    cutShort: 'Esta partida no se jugó hasta el final.',
    atLimit: (moves) => `Esta partida terminó en el límite de ${num(moves)} jugadas.`,
    stopped:
      'Esta partida la terminó quien organiza o quien lleva el servidor, o acabó porque nadie siguió jugando.',
    byServer: 'El servidor terminó esta partida.',
    luckiest: (name) => `${name} tuvo los mejores dados.`,
    alone: (taken, par) =>
      `Logrado en ${count(taken, 'turno', 'turnos')}. El juego perfecto necesita ${num(par)} de media.`,
    aloneEstimate: (taken, par) =>
      `Logrado en ${count(taken, 'turno', 'turnos')}. Se estima que un buen juego necesita ${num(par)} de media.`,
  },
  chart: {
    chance: (name) => `Opciones de ganar de ${name}`,
    turns: 'Turnos previstos en total',
    whose: 'De quién mostrar las opciones',
    start: 'Inicio',
    end: 'Final',
    summary: (start, low, high, end) =>
      `Empieza en ${start}, se mueve entre ${low} y ${high}, y termina en ${end}.`,
  },
  luck: {
    title: 'Suerte y decisiones',
    player: 'Nombre',
    luck: 'Suerte',
    givenAway: 'Regalado',
    usual: (range) => `normal: ±${range}`,
    lucky: 'suerte inusual',
    unlucky: 'mala suerte inusual',
    standIn: (cost) => `suplente: ${cost}`,
    explain:
      'La suerte suma las opciones de ganar que dieron las tiradas de cada uno. Lo regalado es lo que costaron sus decisiones frente a las mejores.',
    explainAlone:
      'La suerte son los turnos que ahorraron las tiradas. Lo regalado son los turnos que costaron las decisiones frente a las mejores.',
    range: 'Con dados justos, la suerte se sale de lo normal más o menos una de cada veinte veces.',
  },
  breakdown: {
    title: (name) => `Las cuentas de ${name}`,
    start: 'Opciones al inicio',
    dice: 'Los dados de ambos',
    choices: (name) => `Decisiones de ${name}`,
    standIns: 'Decisiones de suplentes',
    interruptions: 'Salidas o llegadas',
    end: 'Al final',
  },
  mistakes: {
    title: 'Decisiones más caras',
    none: 'Aquí nadie regaló nada digno de mención.',
    turn: (n) => `turno ${num(n)}`,
    cost: (cost) => `costó ${cost}`,
    thrown: 'Tirada',
    played: 'Jugado',
    better: 'Mejor',
    roll: (n) => `y tirar ${count(n, 'dado', 'dados')}`,
    bank: (points) => `y anotar ${num(points)}`,
    stop: 'y plantarse sin puntos',
    inHand: (points) => `con ${num(points)} en la mano`,
    show: 'Ver en la repetición',
    more: 'Mostrar más',
    tryAgain: 'Volver a intentarlo',
    onlyBots: 'Solo un bot regaló algo. Esta lista recoge solo las decisiones de las personas.',
    offer: 'Oferta',
    offered: (hand, dice) => `${num(hand)}, con ${count(dice, 'dado', 'dados')} por tirar`,
    take: (n) => `aceptar la oferta y tirar ${count(n, 'dado', 'dados')}`,
    decline: (n) => `empezar de cero con ${count(n, 'dado', 'dados')}`,
  },
  replay: {
    title: 'Repetición',
    position: 'Jugada',
    move: (n, of) => `Jugada ${num(n)} de ${num(of)}`,
    back: 'Jugada anterior',
    analyse: 'Analizar esta posición',
    forward: 'Jugada siguiente',
    throws: (name) => `${name} tira`,
    chance: (share) => `${share} de ganar`,
  },
  faces: {
    title: 'Cómo cayeron los dados',
    usual: (dice, low, high) =>
      `De ${count(dice, 'dado', 'dados')}, cada cara suele salir entre ${num(low)} y ${num(high)} veces.`,
    range: 'Con dados justos, alguna cara se sale de esa franja en una de cada veinte partidas.',
  },
  check: {
    title: 'La comprobación de los dados',
    checking: 'Comprobando los dados…',
    unchecked: 'No se pudieron comprobar: el servidor no entrega el registro de esta partida.',
    passed: (throws) =>
      throws > 1
        ? `Las ${num(throws)} tiradas, comprobadas en este navegador`
        : 'Dados comprobados en este navegador',
    failed: 'Los dados no cuadran',
    failedWhy: 'No te fíes de este resultado. Descarga el registro y enséñaselo a los demás.',
    how: '¿Qué demuestra esto?',
    follows: 'Cada tirada sale del secreto sellado, y cada puntuación de las reglas.',
    early: 'Este navegador vio el sello antes de empezar la partida.',
    notEarly: 'Este navegador no tiene apuntado el sello de antes de la partida.',
    stirred: 'Su propio número al azar entró en los dados.',
    notStirred: 'No tiene apuntado haber añadido un número a estos dados.',
    seen: (n) => `El registro coincide con lo que se le mostró: ${count(n, 'tirada', 'tiradas')}.`,
    notSeen:
      'Este navegador no tiene apuntes de la partida, así que solo se comprobó el propio registro.',
    unreadable: 'El registro no tiene una forma que se pueda comprobar.',
    backup:
      'También puede pasar sin trampas, si el servidor se restauró desde una copia de seguridad. Pregunta a quien lo administra.',
  },
  faults: {
    secret_missing: 'El servidor no ha revelado su secreto.',
    commitment: 'El secreto revelado no encaja con el sello.',
    throw: 'Hay tiradas que no salen del secreto.',
    scoring: 'Una jugada se puntuó en contra de las reglas.',
    illegal: 'El registro tiene una jugada que las reglas prohíben.',
    result: 'El resultado no se sigue de las jugadas.',
    other_commitment: 'El registro tiene un sello distinto del que vio este navegador.',
    other_entropy: 'Los números al azar de los jugadores se cambiaron después de empezar.',
    own_entropy_missing: 'El número al azar de este navegador se aceptó y luego se omitió.',
    other_throw: 'El registro tiene tiradas distintas de las que vio este navegador.',
    contradicted: 'El servidor cambió un sello o una tirada que ya había mostrado.',
  },
  fair: {
    title: '¿Son justos los dados?',
    lead: 'No hace falta fiarse de nadie. Tu navegador lo comprueba después de cada partida.',
    steps: {
      seal: {
        title: 'El servidor sella un secreto',
        text: 'Antes de la partida elige un número secreto y enseña a todos su huella: el sello. Ningún otro número encaja con él.',
      },
      stir: {
        title: 'Tu navegador remueve',
        text: 'El navegador de cada jugador añade su propio número al azar. Junto con el secreto, fijan todas las tiradas de la partida.',
      },
      check: {
        title: 'Tu navegador comprueba',
        text: 'Al terminar se revela el secreto. Tu navegador vuelve a calcular cada tirada y la compara con lo que viste.',
      },
    },
    proves: 'Lo que demuestra',
    fixed:
      'Los dados quedaron fijados antes de la primera tirada, sin atender a puntos ni decisiones.',
    notPicked: 'El servidor, por sí solo, no pudo elegir buenos dados para sus bots.',
    limits: 'Lo que no demuestra',
    lookAhead:
      'Quien administre el servidor y además juegue podría ver las tiradas por adelantado.',
    stirLast:
      'También podría remover en último lugar y probar números hasta que le gusten los dados.',
    feel: '¡Pero parecía trucado!',
    feelWhy:
      'Los dados justos tienen rachas. Dos dados no puntúan 4 de cada 9 veces, así que tres fallos seguidos no son nada raro. Cada análisis muestra tu suerte junto a su margen normal.',
    samePage: 'La comprobación forma parte de esta página, que viene del mismo servidor.',
    second: 'Una segunda opinión',
    secondHow:
      'En un equipo con su propia copia del código fuente del juego, pon el registro en la carpeta de esa copia y ejecuta allí una de estas órdenes.',
    whichFile:
      'Descarga el registro desde el análisis de una partida. Su nombre lleva un número largo en lugar de ID.',
    withNode: 'Con Node.js',
    withDocker: 'Con Docker',
  },
} satisfies Messages
