import type english from '../en/menus.ts'

export default {
  seat: {
    levelHints: {
      easy: 'Spielt nach Gefühl, wie ein Anfänger.',
      steady: 'Holt aus jedem Zug das meiste heraus, egal wie es steht.',
      perfect:
        'Achtet auf den Spielstand und spielt auf Sieg. Zu zweit spielt er exakt, sobald die Regeln durchgerechnet sind. Bei mehr Spielern oder mit Übernehmen schätzt er.',
    },
    perfectLimits:
      'Der perfekte Bot spielt nur zu zweit exakt, und erst, wenn der Server diese Regeln durchgerechnet hat. Das kann Minuten dauern und gelingt bei manchen Regeln nie. Bis dahin schätzt er, wie immer ab drei Spielern oder wenn man eine Hand übernehmen darf.',
    addBot: 'Bot hinzufügen',
    addHere: 'Spieler an diesem Gerät hinzufügen',
    name: 'Name',
    add: 'Hinzufügen',
    rename: 'Umbenennen',
    earlier: 'Früher spielen',
    later: 'Später spielen',
    place: (n, of) => `Platz ${n} von ${of}`,
    makeHost: 'Zum Gastgeber machen',
    rest: 'Einen Bot für mich spielen lassen',
    move: 'Auf ein anderes Gerät wechseln',
    moveHow: (minutes) =>
      `Öffne diesen Link auf dem anderen Gerät. Er gilt einmal, für ${minutes} Minuten, und wer ihn öffnet, bekommt deinen Platz.`,
    askHow:
      'Hast du in einem anderen Browser gespielt? Bitte um deinen Platz, dann kann der Tisch zustimmen.',
    askNone: 'Kein anderes Gerät hat hier einen Platz.',
    askFor: (name) => `Ich bin ${name}`,
    makingLink: 'Der Link wird erstellt…',
    level: 'Stärke',
  },
  menu: {
    sheet: 'Spielblock',
    tv: 'TV-Ansicht',
    keys: 'Tasten',
    table: 'Dieser Tisch',
    hostOnly: 'Das kann nur der Gastgeber ändern.',
    lock: 'Tisch sperren',
    coachHint: 'Alle dürfen nach dem besten Zug fragen.',
    clockHint: 'Läuft sie ab, spielt ein Bot den Zug zu Ende.',
    device: 'Dieses Gerät',
    sound: 'Ton',
    quit: 'Aussteigen',
    end: {
      title: 'Spiel beenden?',
      detail: 'Es endet für alle, und niemand gewinnt.',
      yes: 'Spiel beenden',
    },
    saving: 'Wird gespeichert…',
    tvLocalOnly: 'Dieser Link geht nur auf diesem Computer.',
  },
  chat: {
    feed: 'Am Tisch',
    message: 'Nachricht',
    send: 'Senden',
    empty: 'Noch hat niemand etwas gesagt.',
    muted: 'Der Chat ist auf diesem Gerät stumm.',
    show: 'Chat zeigen',
    showReactions: 'Reaktionen zeigen',
    sending: 'wird gesendet…',
    from: 'Von',
    backlog: 'Deine früheren Nachrichten sind noch unterwegs.',
  },
} satisfies typeof english
