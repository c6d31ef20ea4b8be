import type english from '../en/night.ts'
import { formats } from '../language.ts'

const { num, count, list } = formats('es')

export default {
  night: {
    title: 'Noche del club',
    none: 'No hay ninguna noche en marcha. Un organizador puede abrir una.',
    membersOnly:
      'Esta página es para los miembros del club. Escanea el código QR de la noche o pide su enlace.',
    noClub: 'No hay ningún club con este código.',
    arriving: 'La inscripción está abierta',
    round: (round, rounds) => `Ronda ${num(round)} de ${num(rounds)}`,
    won: (names) => `La noche es de ${list(names)}`,
    over: 'La noche ha terminado',
    checkIn: 'Me apunto',
    checkInAs: (name) => `Apuntar a ${name}`,
    waiting: 'Estás dentro. Deja esta página abierta: te llevará a tu mesa.',
    lastGames: 'Aún se juegan las últimas partidas.',
    toTable: (table) => `Ir a la mesa ${num(table)}`,
    turnAt: (name, table) => `Le toca a ${name} en la mesa ${num(table)}`,
    standInAt: (name, table) => `Un bot juega por ${name} en la mesa ${num(table)}`,
    scan: 'Escanea para unirte',
    invitation: 'Ven a nuestra noche de 10.000.',
    inviteWhy: 'Quien abra este enlace puede unirse al club y a la noche.',
    tvLink: 'Mostrar en una TV',
    tv: 'Abrir la vista de TV',
    tvWhy:
      'El enlace de la TV muestra las mesas, la clasificación y la invitación, sin necesidad de unirse.',
    tvGone:
      'Este enlace de TV ya no funciona. Quien organiza tiene el nuevo en la página de la noche, en «Mostrar en una TV».',
    full: (people) => `Una noche admite hasta ${num(people)} personas.`,
    earlier: 'Noches anteriores',
    more: 'Mostrar más',
  },
  tables: {
    title: 'Mesas',
    table: (table) => `Mesa ${num(table)}`,
    lobby: 'A punto de empezar',
    over: 'Terminada',
    progress: 'Avance del líder hacia la meta',
    toMove: 'le toca',
  },
  standings: {
    title: 'Clasificación',
    checkedIn: (people) => `Apuntados · ${num(people)}`,
    former: 'Antiguo miembro',
    out: 'ya no juega',
    away: 'ausente',
    games: (games) => count(games, 'partida', 'partidas'),
    awayIn: (games) => `ausente en ${count(games, 'partida', 'partidas')}`,
    explained:
      'Cada partida te da la parte de tus rivales a los que superas: 1 por el primer puesto, 0 por el último. Quien deja la mayoría de sus turnos a un bot cuenta como ausente y recibe 0.',
  },
  open: {
    title: 'Una noche nueva',
    why: (people) =>
      `Hasta ${num(people)} personas juegan en varias mesas, con rivales nuevos en cada ronda.`,
    rounds: 'Rondas',
    tableSize: 'Personas por mesa',
    rules: 'Reglas',
    target: 'Meta',
    action: 'Abrir la noche',
  },
  realDice: {
    dice: 'Dados',
    phones: 'En los móviles',
    real: 'Dados de verdad',
    whoIsHere: '¿Quién ha venido?',
    noPhone: 'No necesita móvil',
    yourTable: (name, table) => `${name}: mesa ${num(table)}`,
    waiting: 'Estás dentro. Esta página te mostrará tu mesa.',
    won: (name) => `Ganó ${name}`,
    leads: (name, score) => `En el bloc · gana ${name}, ${num(score)}`,
    tie: 'Empate',
    enter: 'Anotar',
    orType: 'O escribe los puntos finales',
    noResult: 'Aún sin resultado',
    pad: 'Anotar en el bloc',
    padWhy: 'Envía el resultado por sí solo',
    end: 'Terminar sin resultado',
    endWhy: 'Nadie recibe puntos ahí, salvo que luego llegue un resultado.',
    closeWhy:
      'No se juegan más rondas. Las mesas sin resultado no reciben puntos, salvo que llegue uno luego.',
    explained:
      'Una partida te da la parte de tus rivales a la que superas: 1 por el primer puesto, 0 por el último.',
    correct: 'Corregir un resultado',
  },
  plan: {
    announce: 'Anunciar una noche',
    why: 'Con fecha, archivo de calendario y recordatorio',
    when: 'Fecha y hora',
    action: 'Anunciarla',
    badDate: 'Elige un momento de los próximos doce meses.',
    callOff: 'Cancelarla',
    next: 'La próxima noche',
    reminder: 'Tu calendario o un aviso te lo recuerda tres horas antes',
    calendar: 'Añadir a mi calendario',
  },
  organise: {
    next: (round) => `Sentar la ronda ${num(round)}`,
    playing: (tables) => `Aún ${count(tables, 'mesa', 'mesas')} en juego`,
    tooFew: 'Esperando a que se apunten',
    seat: 'Sentar ya',
    checkIn: 'Apuntar',
    excuse: 'Retirar',
    excuseTitle: (name) => `¿Retirar a ${name}?`,
    excuseWhy:
      'Así deja la partida en curso y su puntuación. Los puntos anteriores se mantienen. Quien organiza puede volver a darle sitio mientras juegue alguna mesa.',
    endTable: 'Terminar',
    endTableTitle: (table) => `¿Terminar la partida de la mesa ${num(table)}?`,
    endTableWhy:
      'No tiene ganador. Quienes ya han jugado un turno reciben puntos según el marcador actual.',
    close: 'Terminar la noche',
    closeTitle: '¿Terminar la noche ahora?',
    closeWhy:
      'No se juegan más rondas. Las partidas en curso terminan, y quienes ya han jugado un turno reciben puntos según el marcador.',
  },
} satisfies typeof english
