import type english from './en.ts'
import { formats } from '../../i18n/language.ts'

const { count, num } = formats('de')

export default {
  list: {
    none: 'Noch kein Club',
    toJoin: 'Um einem beizutreten, öffne seinen Link.',
    rank: (place, games) =>
      `Platz ${num(place)} in diesem Jahr · ${count(games, 'Spiel', 'Spiele')}`,
    noRank: 'In diesem Jahr noch kein Spiel',
  },
  make: {
    title: 'Club gründen',
    why: 'Ein Club bewahrt die Spiele und die Rangliste einer Familie oder eines Freundeskreises.',
    name: 'Name des Clubs',
    badName: (most) => `Der Name eines Clubs braucht 1 bis ${most} Zeichen.`,
    suggested: (maker) => `Club von ${maker}`,
    passwordWhy:
      'Wer auf diesem Server einen Club gründet, braucht das Passwort. Zum Beitreten nie.',
    keep: 'Diese Runde zusammenhalten',
    keepWhy: 'Ein Club, mit euren Spielen und einer Rangliste',
    bringWhy:
      'Dieser Tisch kommt mit seinen Spielen in den Club, und alle daran werden eingeladen.',
    bring: (club) => `Zu ${club} hinzufügen`,
    ourRules: 'Unsere Regeln',
    another: 'Neuen Club gründen',
    made: 'Der Tisch ist im Club, und die anderen sind eingeladen.',
    othersClub:
      'Dein Tisch gehört zu einem Club, in dem du nicht bist. Dessen Mitglieder haben Zutritt.',
    takeOut: {
      title: 'Den Tisch aus dem Club nehmen?',
      detail:
        'Spätere Spiele zählen dort nicht, und der Tisch bekommt einen neuen Link. Spiele zwischen Mitgliedern bleiben im Club.',
      yes: 'Tisch aus dem Club nehmen',
    },
    takenOut: 'Der Tisch gehört nicht mehr zum Club.',
  },
  join: {
    invited: 'Du bist in diesen Club eingeladen.',
    members: (n) => count(n, 'Mitglied', 'Mitglieder'),
    seen: 'Die Mitglieder sehen deinen Namen und deine Spiele an den Tischen des Clubs.',
    action: 'Dem Club beitreten',
    as: (name, club) => `${club} als ${name} beitreten`,
    decline: 'Nein, danke',
    gamesCount: 'Deine Spiele an diesem Tisch zählen dann dort',
    done: (club) => `Du bist jetzt Mitglied: ${club}.`,
    open: 'Rangliste und Spiele',
    closed: 'Nur für Mitglieder',
    closedWhy:
      'Bitte ein Mitglied um den Link. Bist du auf einem anderen Gerät beigetreten, verknüpfe dieses damit.',
    myDevices: 'Dieses Gerät verknüpfen',
    notPlaying: 'Du leitest diesen Club, stehst aber nicht in der Rangliste.',
  },
  byName: {
    add: 'Jemanden mit Namen eintragen',
    why: 'Ein Handy ist nicht nötig. Wer später beitritt, kann dieses Mitglied samt seinen Spielen übernehmen.',
    action: 'Eintragen',
    added: (name) => `${name} ist dabei.`,
    mark: 'ohne Gerät',
    areYou: 'Bist du eine dieser Personen?',
  },
  result: {
    title: 'Ergebnis eintragen',
    why: 'Von einem Spiel mit echten Würfeln',
    date: 'Datum',
    who: 'Wer hat gespielt?',
    scores: 'Trag die Punkte ein oder tippe nur auf den Sieger.',
    scoreOf: (name) => `Punkte von ${name}`,
    won: (name) => `${name} hat gewonnen`,
    badScore: 'Punkte sind eine ganze Zahl.',
    tooFew: 'Wähle mindestens zwei Personen.',
    noWinner: 'Tippe auf den Sieger.',
    save: 'Ergebnis speichern',
  },
  claim: {
    question: (name) => `${name} gibt es hier schon. Bist du das?`,
    how: (name) =>
      `Dann bestätigt das die Leitung oder das andere Gerät von ${name}, und deine Spiele bleiben zusammen.`,
    yes: 'Ja, das bin ich',
    no: (name) => `Nein, ich heiße nur auch ${name}`,
    otherName: 'Anderen Namen nehmen',
    waiting: (name) =>
      `Bitte die Leitung, den Club zu öffnen und zu bestätigen, dass du ${name} bist. Nenne ihr diese Zahl:`,
    orLink: 'Hast du dein anderes Gerät oder einen Rettungslink noch, geht es auch ohne Hilfe.',
    withdraw: 'Nicht mehr warten',
    refused:
      'Deine Anfrage wurde nicht bestätigt. Frag noch einmal, oder tritt unter anderem Namen bei.',
    says: (name) => `Jemand mit einem neuen Gerät sagt, ${name} zu sein`,
    check: (name, number) => `Bestätige das nur, wenn ${name} die Zahl ${number} sieht.`,
    allow: 'Bestätigen',
    refuse: 'Ablehnen',
  },
  page: {
    club: 'Club',
    invite: 'Einladen',
    menu: 'Menü',
    night: 'Clubabend',
    nightOpen: 'Der Clubabend läuft',
    nightRound: (round, rounds) => `Runde ${round} von ${rounds}`,
    nightCheckIn: 'Melde dich zum Mitspielen an',
    go: 'Öffnen',
    alone: 'Lade die anderen ein. Ein Spiel zählt, sobald zwei Mitglieder mitspielen.',
    stale: 'Das ist vielleicht nicht aktuell, denn der Server ist nicht erreichbar.',
    noOrganiser:
      'Seit 60 Tagen war niemand von der Leitung hier. Ein Mitglied kann sie übernehmen.',
    takeOver: 'Leitung übernehmen',
  },
  tables: {
    start: 'Tisch eröffnen',
    title: 'Offene Tische',
    opened: (name) => `${name} hat einen Tisch eröffnet`,
    empty: 'Ein neuer Tisch',
    seated: (n) => `${num(n)} am Tisch`,
    playing: 'Ein Spiel läuft',
    over: 'Zwischen zwei Spielen',
    join: 'Mitspielen',
    watch: 'Zuschauen',
    back: 'Zum Tisch',
    all: (n) => `Alle ${num(n)} Tische zeigen`,
    whichRules: 'Welche Regeln?',
  },
  standings: {
    title: 'Rangliste',
    spans: { month: 'Monat', year: 'Jahr', all: 'Gesamt' },
    earlier: 'Früher',
    later: 'Später',
    member: 'Mitglied',
    games: 'Spiele',
    wins: 'Siege',
    accuracy: 'Genauigkeit',
    unknown: 'unbekannt',
    share: (wins) => `Erwartet: ${wins}`,
    explain: 'Was die Zahlen bedeuten',
    counts:
      'Ein Spiel zählt, wenn jemand gewinnt und mindestens zwei Mitglieder mitgespielt haben.',
    shareWhy:
      'Erwartete Siege sind der faire Anteil, den man mit Glück allein gewinnt: zu zweit jedes zweite Spiel, zu sechst jedes sechste.',
    accuracyWhy:
      'Die Genauigkeit ist der Anteil echter Entscheidungen, die so gut waren wie die beste. Erzwungene Züge, Züge einer Vertretung und Züge nach einem Rat zählen nicht. Sie folgt kurz nach jedem Spiel.',
  },
  games: {
    title: 'Spiele',
    none: 'Noch keine Spiele.',
    won: (name) => `${name} hat gewonnen`,
    players: (n) => count(n, 'Person', 'Personen'),
    noWinner: 'Ohne Sieg beendet',
    headStart: 'mit Vorsprung',
    realDice: 'echte Würfel',
    away: (names) => `eine Vertretung spielte für ${names}`,
    leftOut: 'von der Leitung nicht gewertet',
    leaveOut: 'Nicht werten',
    putBack: 'Wieder werten',
    uncounted: 'nicht in der Rangliste',
    all: 'Alle Spiele',
    more: 'Mehr zeigen',
    takeOut: {
      title: 'Dieses Spiel herausnehmen?',
      detail: 'Es verschwindet aus den Spielen und der Rangliste des Clubs.',
      yes: 'Herausnehmen',
    },
  },
  rivals: {
    title: 'Direkter Vergleich',
    why: 'Wie oft wer in gemeinsamen Spielen vorn lag.',
    none: 'Noch keine Spiele gegen andere Mitglieder.',
    against: 'Gegen',
    ahead: 'Vorn',
    behind: 'Hinten',
  },
  records: {
    title: 'Rekorde',
    none: 'Rekorde gibt es ab dem ersten Spiel, das zählt.',
    kinds: {
      bestTurn: 'Größter Zug',
      highestScore: 'Höchste Punktzahl',
      widestWin: 'Größter Vorsprung',
      fewestTurns: 'Wenigste Züge bis 10.000',
    },
  },
  invite: {
    why: 'Wer diesen Link hat, kann dem Club beitreten und seine Spiele sehen.',
    message: (club) => `Komm zu ${club} und spiel mit uns 10.000`,
    show: 'Den Link zeigen',
    qr: 'QR-Code mit dem Link des Clubs',
    replace: {
      title: 'Den Link ersetzen?',
      detail:
        'Der alte Link und offene Einladungen an Tischen gelten dann nicht mehr. Die Mitglieder bleiben im Club.',
      yes: 'Link ersetzen',
    },
    replaced: 'Das ist der neue Link.',
  },
  members: {
    title: 'Mitglieder',
    you: 'du',
    organiser: 'Leitung',
    mergedInto: (name) => `zählt mit ${name}`,
    add: 'Jemanden an diesem Gerät aufnehmen',
    name: 'Name',
    share: 'In die Leitung aufnehmen',
    unshare: 'Aus der Leitung nehmen',
    stepDown: {
      title: 'Die Leitung abgeben?',
      detail: 'Nur jemand aus der Leitung kann sie dir zurückgeben.',
      yes: 'Die Leitung abgeben',
    },
    handOver: (name) => ({
      title: `Den Club an ${name} übergeben?`,
      detail: 'Du leitest ihn dann nicht mehr.',
      yes: 'Übergeben',
    }),
    handOverAction: 'Den Club übergeben',
    mergeWith: 'Dieselbe Person wie',
    mergeWhy: 'Ihre Spiele zählen dann zusammen. Geräte und Plätze bleiben getrennt.',
    merge: 'Zusammen zählen',
    part: (name) => `Wieder getrennt von ${name} zählen`,
    rename: 'Den Namen im Club ändern',
    remove: (name) => ({
      title: `${name} entfernen?`,
      detail:
        'Die Person verlässt die Rangliste und die Tische des Clubs, und alle seine Links werden ersetzt. Die anderen behalten ihre Siege.',
      yes: 'Entfernen',
    }),
    removeAction: 'Aus dem Club entfernen',
    leave: {
      title: 'Den Club verlassen?',
      detail:
        'Du verlässt auch seine Tische. Zum Zurückkommen brauchst du eine neue Einladung. Deine Ergebnisse sind dann wieder da.',
      yes: 'Club verlassen',
    },
  },
  rules: {
    title: 'Die Regeln des Clubs',
    why: 'Jedes Mitglied kann damit einen Tisch eröffnen.',
    none: 'Es gibt noch keine, also beginnt ein Tisch mit deinen zuletzt benutzten Regeln.',
    add: 'Regeln hinzufügen',
    full: (most) => `Ein Club hat bis zu ${most} Regelwerke.`,
  },
  menu: {
    settings: 'Name und Zeitzone',
    timeZone: 'Zeitzone',
    timeZoneWhy: 'Monate und Jahre der Rangliste beginnen dort um Mitternacht.',
    save: 'Speichern',
    saved: 'Gespeichert.',
    gamesFile: 'Spiele herunterladen (CSV)',
    standingsFile: 'Rangliste herunterladen (CSV)',
    close: {
      title: 'Den Club für alle auflösen?',
      detail:
        'Mitglieder, Rangliste und Spiele mit echten Würfeln werden endgültig gelöscht. Alle behalten ihre eigenen Spiele.',
      yes: 'Club auflösen',
    },
  },
  pad: {
    not_member: (club) =>
      `Du bist nicht mehr in ${club}. Nur die Leitung dort kann dieses Spiel herausnehmen.`,
    not_organiser: (club) =>
      `Nur die Leitung von ${club} oder wer das Spiel eingetragen hat, kann es herausnehmen.`,
    untie: 'Dort lassen und hier entsperren',
    refusals: {
      stale: 'Dieses Spiel ist noch in einem anderen Club. Die Leitung dort kann es herausnehmen.',
      bad_request:
        'Die Mitglieder des Clubs haben sich geändert. Schließe das hier und wähle sie neu.',
      not_member: 'Du bist nicht mehr in diesem Club.',
      not_organiser:
        'Der Club hat dieses Spiel schon. Nur die Leitung oder wer es eingetragen hat, kann es ändern.',
    },
  },
  refusals: {
    invalid_name: 'Ein Name braucht 1 bis 15 Zeichen.',
    not_member: 'Das können nur Mitglieder des Clubs.',
    not_organiser: 'Das kann nur die Leitung des Clubs.',
    wrong_invite:
      'Diese Einladung ist unvollständig oder wurde ersetzt. Bitte ein Mitglied um einen neuen Link.',
    club_not_found:
      'Diesen Club gibt es nicht. Vielleicht ist der Link vertippt, oder der Club wurde aufgelöst.',
    last_organiser:
      'Ein Club braucht eine Leitung. Gib sie erst jemand anderem, oder löse den Club auf.',
    name_taken: 'Im Club gibt es schon ein Mitglied mit diesem Namen.',
    table_in_club: 'Dieser Tisch gehört schon zu einem Club.',
    limit_reached: 'Mehr geht nicht: Der Club ist voll, oder du bist in zu vielen Clubs.',
    not_found: 'Das gibt es im Club nicht mehr.',
  },
} satisfies typeof english
