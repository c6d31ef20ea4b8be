import type english from '../en/room.ts'
import { formats } from '../language.ts'

const { num, count, list } = formats('de')

export default {
  room: {
    lobby: 'Lobby',
    table: (n) => `Tisch ${n}`,
    playing: 'Spiel läuft',
    over: 'Spielende',
    connecting: 'Verbinde…',
    reconnecting: 'Verbinde neu… Das Spiel ist gesichert.',
    watching: (n) => `${num(n)} Zuschauer`,
    standingIn: (name) => `Ein Bot spielt für ${name}.`,
    notSent: (code) =>
      `Dein letzter Zug oder deine letzte Nachricht an Tisch ${code} ist vielleicht nicht angekommen.`,
  },
  invite: {
    title: 'Einladen',
    share: 'Link teilen',
    copy: 'Link kopieren',
    link: 'Link',
    copied: 'Link kopiert.',
    copyByHand: 'Der Link ist markiert: Kopiere ihn von dort.',
    message: 'Spiel mit mir 10.000!',
    qr: 'QR-Code des Links',
    localOnly:
      'Dieser Link geht nur auf diesem Computer, weil der Server seine eigene Adresse nicht kennt. Öffne das Spiel über die Netzwerkadresse des Computers oder setze PUBLIC_URL.',
    locked: 'Dieser Tisch ist gesperrt',
    lockedWhy: 'Niemand Neues kann Platz nehmen oder schreiben.',
    unlock: 'Entsperren',
  },
  lobby: {
    invited: (names) => `Spiel mit ${list(names)}`,
    others: (n) => `${num(n)} weiteren`,
    empty: 'An diesem Tisch sitzt noch niemand',
    join: 'Mitspielen',
    youAreIn: 'Du bist dabei',
    hadSeat: 'Ich habe schon einen Platz',
    start: 'Spiel starten',
    startAlone: 'allein, oder warte auf andere',
    waitingFor: (name) => `Es geht los, sobald ${name} startet`,
    allSitOut: 'Alle setzen aus, also kann kein Spiel beginnen.',
    theHost: 'der Gastgeber',
    lastGame: 'Das letzte Spiel ansehen',
  },
  seat: {
    you: 'du',
    here: 'hier',
    away: 'weg',
    left: 'raus',
    bot: 'Bot',
    standIn: 'vertreten',
    levels: {
      timid: 'Maus',
      reckless: 'Stier',
      easy: 'Eichhörnchen',
      sharp: 'Fuchs',
      steady: 'Schildkröte',
      perfect: 'Eule',
    },
    renamedOften: 'Dieser Name wurde in diesem Spiel zu oft geändert. Danach geht es wieder.',
    sitNext: 'Beim nächsten Spiel mitmachen',
    player: (place) => `Spieler ${place}`,
  },
  menu: {
    title: 'Menü',
    players: 'Spieler',
    wins: (n) => count(n, 'Sieg', 'Siege'),
  },
  chat: {
    title: 'Chat',
    unread: (n) => `Chat, ${num(n)} ungelesen`,
    unsent: 'Chat, mit ungesendeter Nachricht',
  },
} satisfies typeof english
