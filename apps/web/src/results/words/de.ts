import { formats } from '../../i18n/language.ts'
import type { Messages } from './en.ts'

const { num, count } = formats('de')

export default {
  page: {
    yourGames: 'Deine Spiele',
    title: 'Rückblick',
    open: 'Rückblick aufs Spiel',
    loading: 'Das Spiel wird geladen …',
    thinking: 'Die besten Züge werden berechnet. Bei neuen Regeln kann das einige Minuten dauern.',
    missing: 'Spiel nicht gefunden',
    missingWhy: 'Vielleicht ist der Link falsch, oder das Spiel wird nicht mehr aufbewahrt.',
    inPlay: 'Dieses Spiel läuft noch',
    inPlayWhy: 'Der Rückblick erscheint hier, sobald es zu Ende ist.',
    download: 'Protokoll herunterladen',
    localOnly:
      'Dieser Link geht nur auf diesem Computer. Nutze zum Teilen die Netzwerkadresse des Spiels.',
    estimate: 'Schätzung',
    exactWhy: 'Diese Werte sind exakt, wenn ab dem jeweiligen Punkt perfekt gespielt wird.',
    estimateWhy: 'Diese Werte sind geschätzt. Exakt geht es nur allein oder zu zweit.',
    turns: (n) => count(n, 'Zug', 'Züge'),
    headStart: (points) => `${num(points)} Vorsprung`,
    scores: 'Endstand',
    working: 'Die besten Züge werden berechnet …',
    notYet: 'Er ließ sich noch nicht laden.',
    statistics: 'Statistik',
    statisticsWhy: 'Chancen, Glück und wie die Würfel fielen',
    findingLink: 'Der Link zum Teilen wird geladen …',
    estimateOffers: 'Diese Werte sind geschätzt, wie immer, wenn man eine Hand übernehmen darf.',
    estimateUnsolved:
      'Diese Werte sind geschätzt. Perfektes Spiel ließ sich für diese Regeln nicht berechnen.',
    progress: (share) => `Die besten Züge werden berechnet: ${share}`,
  },
  highlights: {
    title: 'Höhepunkte',
    turn: 'Größter Zug',
    bust: 'Teuerster Fehlwurf',
    accuracy: 'Genauigkeit',
  },
  usual: {
    verdicts: { better: 'Besser als sonst', same: 'Etwa wie sonst', worse: 'Schwächer als sonst' },
    givenAway: (cost, usual) => `Du hast ${cost} eines Sieges verschenkt. Sonst sind es ${usual}.`,
    accuracy: (share, usual) => `Genauigkeit ${share}. Sonst sind es ${usual}.`,
    first: (cost) => `${cost} eines Sieges verschenkt`,
    firstWhy: 'Nach drei solchen Spielen kennst du deine Spielstärke.',
  },
  summary: {
    title: 'So lief es',
    choseBest: (name) => `${name} entschied am besten.`,
    hadTheDice: (name) => `${name} hatte das Glück.`,
    hadBoth: (name) => `${name} entschied am besten und hatte das Glück.`,
    dice: {
      veryGood: 'würfelte ungewöhnlich gut',
      good: 'würfelte gut',
      average: 'würfelte durchschnittlich',
      poor: 'würfelte schlecht',
      veryPoor: 'würfelte ungewöhnlich schlecht',
    },
    played: (name, dice, best, choices) =>
      `${name} ${dice} und traf in ${num(best)} von ${count(choices, 'Fall', 'Fällen')} die beste Wahl.`,
    faultless: (name, dice) => `${name} ${dice} und traf immer die beste Wahl.`,
    noChoices: (name, dice) => `${name} ${dice} und hatte nie eine echte Wahl.`,
    noThrows: (name) => `${name} kam nicht zum Würfeln.`,
    advised: (moves) =>
      `Nicht mitgezählt: ${count(moves, 'Schritt', 'Schritte')} nach einem Blick auf die Tipps.`,
  },
  you: {
    dice: {
      veryGood: 'Du hast ungewöhnlich gut gewürfelt.',
      good: 'Du hast gut gewürfelt.',
      average: 'Du hast durchschnittlich gewürfelt.',
      poor: 'Du hast schlecht gewürfelt.',
      veryPoor: 'Du hast ungewöhnlich schlecht gewürfelt.',
    },
    found: (best, choices) =>
      choices === 0
        ? 'Eine echte Wahl hattest du nie.'
        : `In ${num(best)} von ${count(choices, 'Fall', 'Fällen')} hast du die beste Wahl getroffen.`,
    noThrows: 'Du kamst nicht zum Würfeln.',
    luckiest: 'Du hattest das meiste Würfelglück.',
    chance: 'Deine Siegchance',
    breakdown: 'Die Rechnung für dich',
    choices: 'Deine Entscheidungen',
    throws: 'Du würfelst',
  },
  story: {
    dice: 'Dieses Spiel haben die Würfel entschieden.',
    both: 'Die Würfel zählten am meisten, aber auch die Entscheidungen.',
    choices: 'Hier zählten die Entscheidungen mehr als die Würfel.',
    costly: 'Hier zählten die Entscheidungen: Es wurde viel verschenkt.',
    cutShort: 'Dieses Spiel wurde nicht zu Ende gespielt.',
    atLimit: (moves) => `Dieses Spiel endete an der Grenze von ${num(moves)} Schritten.`,
    stopped:
      'Dieses Spiel wurde von der Clubleitung oder vom Serverbetreiber beendet, oder weil niemand weiterspielte.',
    byServer: 'Der Server hat dieses Spiel beendet.',
    luckiest: (name) => `${name} hatte das meiste Würfelglück.`,
    alone: (taken, par) =>
      `Geschafft in ${count(taken, 'Zug', 'Zügen')}. Perfektes Spiel braucht im Schnitt ${num(par)}.`,
    aloneEstimate: (taken, par) =>
      `Geschafft in ${count(taken, 'Zug', 'Zügen')}. Gutes Spiel braucht im Schnitt geschätzt ${num(par)}.`,
  },
  chart: {
    chance: (name) => `Siegchance von ${name}`,
    turns: 'Erwartete Züge insgesamt',
    whose: 'Wessen Chance gezeigt wird',
    start: 'Anfang',
    end: 'Ende',
    summary: (start, low, high, end) =>
      `Am Anfang ${start}, tiefster Wert ${low}, höchster Wert ${high}, am Ende ${end}.`,
  },
  luck: {
    title: 'Glück und Können',
    player: 'Name',
    luck: 'Glück',
    givenAway: 'Verschenkt',
    usual: (range) => `üblich: ±${range}`,
    lucky: 'selten viel Glück',
    unlucky: 'selten viel Pech',
    standIn: (cost) => `Vertretung: ${cost}`,
    explain:
      'Glück ist die Siegchance, die alle eigenen Würfe zusammen gebracht haben. Verschenkt ist, was die Entscheidungen gegenüber den besten gekostet haben.',
    explainAlone:
      'Glück zählt die Züge, die die Würfe gespart haben. Verschenkt sind die Züge, die die Entscheidungen gegenüber den besten gekostet haben.',
    range: 'Mit fairen Würfeln liegt das Glück etwa jedes zwanzigste Mal außerhalb des Üblichen.',
  },
  breakdown: {
    title: (name) => `Die Rechnung für ${name}`,
    start: 'Chance am Anfang',
    dice: 'Die Würfel beider Seiten',
    choices: (name) => `Entscheidungen von ${name}`,
    standIns: 'Entscheidungen der Vertretung',
    interruptions: 'Aus- oder Einstieg',
    end: 'Am Ende',
  },
  mistakes: {
    title: 'Teuerste Entscheidungen',
    none: 'Hier hat niemand etwas Nennenswertes verschenkt.',
    turn: (n) => `Zug ${num(n)}`,
    cost: (cost) => `kostete ${cost}`,
    thrown: 'Wurf',
    played: 'Gespielt',
    better: 'Besser',
    roll: (n) => `dann ${count(n, 'Würfel', 'Würfel')} werfen`,
    bank: (points) => `dann ${num(points)} sichern`,
    stop: 'dann ohne Punkte aufhören',
    inHand: (points) => `mit ${num(points)} auf der Hand`,
    show: 'Im Spielverlauf ansehen',
    more: 'Mehr zeigen',
    tryAgain: 'Noch einmal versuchen',
    onlyBots:
      'Nur ein Bot hat etwas verschenkt. Diese Liste zeigt die eigenen Entscheidungen von Menschen.',
    offer: 'Angebot',
    offered: (hand, dice) => `${num(hand)}, mit ${count(dice, 'Würfel', 'Würfeln')}`,
    take: (n) => `übernehmen und ${count(n, 'Würfel', 'Würfel')} werfen`,
    decline: (n) => `mit ${count(n, 'Würfel', 'Würfeln')} neu beginnen`,
  },
  replay: {
    title: 'Spielverlauf',
    position: 'Schritt',
    move: (n, of) => `Schritt ${num(n)} von ${num(of)}`,
    back: 'Voriger Schritt',
    analyse: 'Diese Stellung analysieren',
    forward: 'Nächster Schritt',
    throws: (name) => `${name} würfelt`,
    chance: (share) => `${share} Chance`,
  },
  faces: {
    title: 'So fielen die Würfel',
    usual: (dice, low, high) =>
      `Bei ${count(dice, 'Würfel', 'Würfeln')} fällt jede Zahl meist ${num(low)}- bis ${num(high)}-mal.`,
    range: 'Mit fairen Würfeln liegt etwa in jedem zwanzigsten Spiel eine Zahl außerhalb.',
  },
  check: {
    title: 'Die Würfelprüfung',
    checking: 'Die Würfel werden geprüft …',
    unchecked: 'Keine Prüfung möglich: Der Server liefert kein Protokoll dieses Spiels.',
    passed: (throws) =>
      throws > 1
        ? `Alle ${num(throws)} Würfe in diesem Browser geprüft`
        : 'Würfel in diesem Browser geprüft',
    failed: 'Mit den Würfeln stimmt etwas nicht',
    failedWhy: 'Trau diesem Ergebnis nicht. Lade das Protokoll herunter und zeig es den anderen.',
    how: 'Was beweist das?',
    follows: 'Jeder Wurf folgt aus dem versiegelten Geheimnis, jede Wertung aus den Regeln.',
    early: 'Dieser Browser hat das Siegel vor dem Spiel gesehen.',
    notEarly: 'Dieser Browser hat sich vor dem Spiel kein Siegel notiert.',
    stirred: 'Seine eigene Zufallszahl steckt in den Würfeln.',
    notStirred: 'Er hat sich keine eigene Zufallszahl für diese Würfel notiert.',
    seen: (n) => `Das Protokoll passt zu dem, was ihm gezeigt wurde: ${count(n, 'Wurf', 'Würfe')}.`,
    notSeen:
      'Dieser Browser hat keine Notizen zum Spiel, also wurde nur das Protokoll selbst geprüft.',
    unreadable: 'Das Protokoll hat keine Form, die sich prüfen lässt.',
    backup:
      'Das kann auch ohne Betrug passieren, wenn der Server aus einer Sicherung wiederhergestellt wurde. Frag die Person, die ihn betreibt.',
  },
  faults: {
    secret_missing: 'Der Server hat sein Geheimnis nicht aufgedeckt.',
    commitment: 'Das aufgedeckte Geheimnis passt nicht zum Siegel.',
    throw: 'Es gibt Würfe, die nicht aus dem Geheimnis folgen.',
    scoring: 'Ein Schritt wurde gegen die Regeln gewertet.',
    illegal: 'Im Protokoll steht ein Schritt, den die Regeln verbieten.',
    result: 'Das Ergebnis folgt nicht aus dem Spielverlauf.',
    other_commitment: 'Im Protokoll steht ein anderes Siegel, als dieser Browser gesehen hat.',
    other_entropy: 'Die Zufallszahlen der Mitspielenden wurden nach dem Start geändert.',
    own_entropy_missing: 'Die Zufallszahl dieses Browsers wurde angenommen und dann weggelassen.',
    other_throw: 'Im Protokoll stehen andere Würfe, als diesem Browser gezeigt wurden.',
    contradicted: 'Der Server hat ein schon gezeigtes Siegel oder einen Wurf geändert.',
  },
  fair: {
    title: 'Sind die Würfel fair?',
    lead: 'Das musst du niemandem glauben. Dein Browser prüft es nach jedem Spiel.',
    steps: {
      seal: {
        title: 'Der Server versiegelt ein Geheimnis',
        text: 'Vor dem Spiel wählt er eine geheime Zahl und zeigt allen ihren Fingerabdruck: das Siegel. Keine andere Zahl passt dazu.',
      },
      stir: {
        title: 'Dein Browser mischt mit',
        text: 'Jeder Browser am Tisch gibt eine eigene Zufallszahl dazu. Zusammen mit dem Geheimnis legen sie jeden Wurf des Spiels fest.',
      },
      check: {
        title: 'Dein Browser prüft',
        text: 'Am Ende wird das Geheimnis aufgedeckt. Dein Browser rechnet jeden Wurf nach und vergleicht ihn mit dem, was du gesehen hast.',
      },
    },
    proves: 'Was das beweist',
    fixed:
      'Die Würfel standen vor dem ersten Wurf fest. Spielstand und Entscheidungen hatten keinen Einfluss.',
    notPicked: 'Der Server allein konnte seinen Bots keine guten Würfel aussuchen.',
    limits: 'Was es nicht beweist',
    lookAhead: 'Wer den Server betreibt und selbst mitspielt, könnte die Würfe vorher ansehen.',
    stirLast:
      'Diese Person könnte auch als Letzte mischen und Zahlen probieren, bis ihr die Würfel gefallen.',
    feel: 'Es fühlte sich aber gezinkt an!',
    feelWhy:
      'Faire Würfel haben Strähnen. Zwei Würfel bringen in 4 von 9 Fällen nichts, drei solche Fehlwürfe in Folge sind also nicht selten. Jeder Rückblick zeigt dein Glück neben dem üblichen Bereich.',
    samePage: 'Die Prüfung ist Teil dieser Seite, die vom selben Server kommt.',
    second: 'Eine zweite Meinung',
    secondHow:
      'Lege das Protokoll auf einem Computer mit eigener Kopie des Quellcodes in deren Ordner, und starte dort einen dieser Befehle.',
    whichFile:
      'Lade das Protokoll aus dem Rückblick eines Spiels herunter. In seinem Namen steht statt ID eine lange Nummer.',
    withNode: 'Mit Node.js',
    withDocker: 'Mit Docker',
  },
} satisfies Messages
