import type english from '../en/night.ts'
import { formats } from '../language.ts'

const { num, count, list } = formats('de')

export default {
  night: {
    title: 'Clubabend',
    none: 'Gerade läuft kein Clubabend. Wer den Club organisiert, kann einen eröffnen.',
    membersOnly:
      'Diese Seite ist für die Mitglieder des Clubs. Scanne den QR-Code des Abends oder frag nach dem Link.',
    noClub: 'Einen Club mit diesem Code gibt es nicht.',
    arriving: 'Die Anmeldung läuft',
    round: (round, rounds) => `Runde ${num(round)} von ${num(rounds)}`,
    won: (names) => `Sieg des Abends: ${list(names)}`,
    over: 'Der Abend ist vorbei',
    checkIn: 'Ich bin dabei',
    checkInAs: (name) => `${name} anmelden`,
    waiting: 'Du bist dabei. Lass diese Seite offen: Sie bringt dich an deinen Tisch.',
    lastGames: 'Die letzten Spiele laufen noch.',
    toTable: (table) => `Zu Tisch ${num(table)}`,
    turnAt: (name, table) => `${name} ist an Tisch ${num(table)} dran`,
    standInAt: (name, table) => `Ein Bot spielt für ${name} an Tisch ${num(table)}`,
    scan: 'Zum Mitspielen scannen',
    invitation: 'Komm zu unserem Clubabend mit 10.000.',
    inviteWhy: 'Wer diesen Link öffnet, kann dem Club und dem Abend beitreten.',
    tvLink: 'Auf einem Fernseher zeigen',
    tv: 'TV-Ansicht öffnen',
    tvWhy: 'Der TV-Link zeigt Tische, Rangliste und Einladung, ohne dass man beitreten muss.',
    tvGone:
      'Dieser TV-Link gilt nicht mehr. Wer organisiert, findet den neuen auf der Seite des Abends unter „Auf einem Fernseher zeigen“.',
    full: (people) => `Ein Abend ist für höchstens ${num(people)} Leute.`,
    earlier: 'Frühere Abende',
    more: 'Mehr zeigen',
  },
  tables: {
    title: 'Tische',
    table: (table) => `Tisch ${num(table)}`,
    lobby: 'Beginnt gleich',
    over: 'Fertig',
    progress: 'Weg der Führenden zum Ziel',
    toMove: 'ist dran',
  },
  standings: {
    title: 'Rangliste',
    checkedIn: (people) => `Angemeldet · ${num(people)}`,
    former: 'Früheres Mitglied',
    out: 'abgemeldet',
    away: 'abwesend',
    games: (games) => count(games, 'Spiel', 'Spiele'),
    awayIn: (games) => `in ${count(games, 'Spiel', 'Spielen')} abwesend`,
    explained:
      'Ein Spiel bringt dir den Anteil der Gegner, die du hinter dir lässt: 1 für den ersten Platz, 0 für den letzten. Wer die meisten Züge einem Bot überlässt, gilt als abwesend und bekommt 0.',
  },
  open: {
    title: 'Ein neuer Abend',
    why: (people) =>
      `Bis zu ${num(people)} Leute spielen an mehreren Tischen, jede Runde gegen andere.`,
    rounds: 'Runden',
    tableSize: 'Leute pro Tisch',
    rules: 'Regeln',
    target: 'Ziel',
    action: 'Abend eröffnen',
  },
  realDice: {
    dice: 'Würfel',
    phones: 'Auf den Handys',
    real: 'Echte Würfel',
    whoIsHere: 'Wer ist da?',
    noPhone: 'Ein Handy ist nicht nötig',
    yourTable: (name, table) => `${name}: Tisch ${num(table)}`,
    waiting: 'Du bist dabei. Diese Seite zeigt dir deinen Tisch.',
    won: (name) => `${name} hat gewonnen`,
    leads: (name, score) => `Auf dem Block · ${name} führt, ${num(score)}`,
    tie: 'Unentschieden',
    enter: 'Eintragen',
    orType: 'Oder den Endstand eintragen',
    noResult: 'Noch kein Ergebnis',
    pad: 'Auf dem Block mitschreiben',
    padWhy: 'Er schickt das Ergebnis von selbst',
    end: 'Ohne Ergebnis beenden',
    endWhy: 'Dort bekommt niemand Punkte, bis doch ein Ergebnis kommt.',
    closeWhy:
      'Es gibt keine weitere Runde. Tische ohne Ergebnis bekommen keine Punkte, bis doch eines kommt.',
    explained:
      'Ein Spiel bringt dir den Anteil der Gegner, die du hinter dir lässt: 1 für den ersten Platz, 0 für den letzten.',
    correct: 'Ergebnis korrigieren',
  },
  plan: {
    announce: 'Abend ankündigen',
    why: 'Mit Datum, Kalenderdatei und Erinnerung',
    when: 'Datum und Uhrzeit',
    action: 'Ankündigen',
    badDate: 'Wähle eine Zeit in den nächsten zwölf Monaten.',
    callOff: 'Absagen',
    next: 'Der nächste Abend',
    reminder: 'Dein Kalender oder eine Mitteilung erinnert dich drei Stunden vorher',
    calendar: 'In meinen Kalender',
  },
  organise: {
    next: (round) => `Runde ${num(round)} setzen`,
    playing: (tables) => `Noch ${count(tables, 'Tisch', 'Tische')} im Spiel`,
    tooFew: 'Warten auf Anmeldungen',
    seat: 'Jetzt setzen',
    checkIn: 'Anmelden',
    excuse: 'Abmelden',
    excuseTitle: (name) => `${name} abmelden?`,
    excuseWhy:
      'Das laufende Spiel und sein Punktestand sind damit aufgegeben. Frühere Punkte bleiben. Solange ein Tisch spielt, kann die Organisation die Person wieder einsetzen.',
    endTable: 'Beenden',
    endTableTitle: (table) => `Das Spiel an Tisch ${num(table)} beenden?`,
    endTableWhy:
      'Niemand gewinnt es. Wer schon am Zug war, bekommt Punkte nach dem jetzigen Stand.',
    close: 'Abend beenden',
    closeTitle: 'Den Abend jetzt beenden?',
    closeWhy:
      'Es gibt keine weitere Runde. Laufende Spiele enden, und wer schon am Zug war, bekommt Punkte nach dem Stand.',
  },
} satisfies typeof english
