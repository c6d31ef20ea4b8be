import type english from '../en/room.ts'
import { formats } from '../language.ts'

const { num, count, list } = formats('es')

export default {
  room: {
    lobby: 'Sala',
    table: (n) => `Mesa ${n}`,
    playing: 'En juego',
    over: 'Fin',
    connecting: 'Conectando…',
    reconnecting: 'Reconectando… La partida está guardada.',
    watching: (n) => `${num(n)} mirando`,
    standingIn: (name) => `Un bot juega por ${name}.`,
    notSent: (code) => `Puede que tu última jugada o mensaje en la mesa ${code} no haya llegado.`,
  },
  invite: {
    title: 'Invitar',
    share: 'Compartir enlace',
    copy: 'Copiar enlace',
    link: 'Enlace',
    copied: 'Enlace copiado.',
    copyByHand: 'El enlace está seleccionado: cópialo desde ahí.',
    message: 'Ven a jugar al 10.000 conmigo.',
    qr: 'Código QR del enlace',
    localOnly:
      'Este enlace solo funciona en este equipo, porque el servidor no conoce su propia dirección. Abre el juego con la dirección de red del equipo, o define PUBLIC_URL.',
    locked: 'Esta mesa está cerrada',
    lockedWhy: 'Nadie nuevo puede sentarse ni escribir.',
    unlock: 'Abrir',
  },
  lobby: {
    invited: (names) => `Juega con ${list(names)}`,
    others: (n) => `${num(n)} más`,
    empty: 'Esta mesa espera a su primer jugador',
    join: 'Unirse',
    youAreIn: 'Ya estás dentro',
    hadSeat: 'Ya tengo un sitio',
    start: 'Empezar la partida',
    startAlone: 'en solitario, o espera a los demás',
    waitingFor: (name) => `Esperando a que ${name} empiece`,
    allSitOut: 'Todos descansan, así que no puede empezar ninguna partida.',
    theHost: 'el anfitrión',
    lastGame: 'Repasar la última partida',
  },
  seat: {
    you: 'tú',
    here: 'aquí',
    away: 'ausente',
    left: 'se fue',
    bot: 'bot',
    standIn: 'suplente',
    levels: {
      timid: 'Ratón',
      reckless: 'Toro',
      easy: 'Ardilla',
      sharp: 'Zorro',
      steady: 'Tortuga',
      perfect: 'Búho',
    },
    renamedOften:
      'Este nombre ha cambiado demasiadas veces en esta partida. Podrá cambiar después.',
    sitNext: 'Jugar la próxima partida',
    player: (place) => `Jugador ${place}`,
  },
  menu: {
    title: 'Menú',
    players: 'Jugadores',
    wins: (n) => count(n, 'victoria', 'victorias'),
  },
  chat: {
    title: 'Chat',
    unread: (n) => `Chat, ${num(n)} sin leer`,
    unsent: 'Chat, con un mensaje sin enviar',
  },
} satisfies typeof english
