import type english from './en.ts'

export default {
  page: {
    change: 'Name und Bild',
    alerts: 'Benach\u00adrichtigungen',
  },
  person: {
    name: 'Name',
    emoji: 'Bild',
    letter: 'Anfangsbuchstabe',
    colour: 'Farbe',
    colours: [
      'Gold',
      'Blau',
      'Rosa',
      'Violett',
      'Grün',
      'Orange',
      'Gelb',
      'Türkis',
      'Flieder',
      'Sand',
    ],
    save: 'Speichern',
    noName: 'Gib einen Namen ein.',
    later: 'Der neue Name gilt ab dem nächsten Tisch. Spiele und Clubs bleiben bei dieser Person.',
  },
  people: {
    title: 'Wer hier noch spielt',
    why: 'Wer deine Geräte mitbenutzt, behält seine eigenen Ergebnisse.',
    add: 'Person hinzufügen',
    change: (name) => `${name} ändern`,
    remove: 'Von der Liste nehmen',
    removeWhy: 'Wer nur von der Liste genommen wird, behält Plätze und Ergebnisse.',
    same: (name) => `Dieselbe Person wie ${name}`,
    join: 'Mit anderer Person zusammenlegen',
    joinWhy: 'Spiele und Clubs gehören dann einer Person. Das lässt sich nicht rückgängig machen.',
    eraseAsk: (name) => ({
      title: `${name} endgültig löschen?`,
      detail:
        'Name, Plätze und Club-Mitgliedschaften verschwinden, die Spiele bleiben ohne den Namen. Alle anderen hier behalten alles. Das lässt sich nicht rückgängig machen.',
      yes: `${name} löschen`,
    }),
  },
  devices: {
    title: 'Deine Geräte',
    why: 'Jedes dieser Geräte hat deine Plätze, Spiele und Clubs.',
    unknown: 'Unbekanntes Gerät',
    app: 'Home-Bildschirm',
    current: 'Dieses Gerät',
    linked: (date) => `Verbunden am ${date}`,
    seen: (date) => `Zuletzt benutzt am ${date}`,
    unlink: 'Trennen',
    unlinkOne: (device) => `${device} trennen`,
    unlinkAsk: (device) => ({
      title: `${device} trennen?`,
      detail:
        'Es verliert sofort deine Plätze, Spiele, Clubs und Benachrichtigungen. Auch offene Schlüssel und dein Rettungslink gelten dann nicht mehr, und deine privaten Tische und Clubs bekommen neue Links.',
      yes: 'Trennen',
    }),
    unlinked: 'Das Gerät ist getrennt.',
    forget: 'Dieses Gerät vergessen',
    forgetAsk: 'Dieses Gerät vergessen?',
    forgetSafe:
      'Alles, was dieser Browser gespeichert hat, wird gelöscht, und er fängt neu an. Deine Plätze, Spiele, Clubs, gespeicherten Block-Spiele und benannten Regeln erreichst du weiter über deine anderen Geräte und deinen Rettungslink. Deine privaten Tische und Clubs bekommen neue Links.',
    forgetLast:
      'Dies ist dein einziges Gerät, und du hast keinen Rettungslink. Du verlierst deine Plätze, Spiele und Clubs für immer und kannst deinen Namen dort nicht mehr löschen. Der Block und die Hausregeln dieses Browsers werden gelöscht.',
  },
  ways: {
    atHand: 'Das andere Gerät ist zur Hand',
    just: (name) => `Nur ${name}`,
    justWhy: 'Verlässt dieses Gerät, mit Plätzen, Spielen und Clubs.',
    everyone: 'Alle hier',
    both: 'Auf beiden spielen',
    bothWhy: 'Beide Geräte haben alle Plätze, Spiele und Clubs.',
    seat: (name) => `Nur der Platz von ${name}`,
    seatWhy: 'Für ein geliehenes Gerät. Alles andere bleibt hier.',
    enterWhy: 'Du hast auf dem anderen Gerät gespielt.',
    notAtHand: 'Es ist nicht zur Hand',
    ask: (name) => `Ich bin ${name}`,
    askWhy: 'Bittet den Tisch um diesen Platz.',
  },
  link: {
    enter: 'Schlüssel eingeben',
    warning: 'Nur für deine eigenen Geräte',
    gives:
      'Wer diesen Schlüssel benutzt, wird zu dir: bekommt deine Plätze, Spiele und Clubs und kann sie löschen. Zum Einladen schickst du den Link eines Tisches.',
    how: (address) =>
      `Scanne dies mit deinem anderen Gerät, oder öffne dort ${address} und tippe den Schlüssel ein.`,
    key: 'Schlüssel',
    lasts: (minutes) => `Er gilt einmal, ${minutes} Minuten lang.`,
    expired: 'Dieser Schlüssel ist abgelaufen.',
    renew: 'Neuen Schlüssel erstellen',
    linked: (device) => `Verbunden: ${device}`,
    badKey: 'Ein Schlüssel hat zehn Buchstaben und Ziffern.',
    wrongKey:
      'Dieser Schlüssel ist falsch, schon benutzt oder abgelaufen. Erstelle auf deinem anderen Gerät einen neuen.',
    full: 'Mehr Geräte kannst du nicht haben. Trenne zuerst eines.',
    go: 'Zu deinen Tischen',
    givesSeat: 'Wer diesen Link öffnet, bekommt den Platz.',
    moves: (name) =>
      `${name} zieht von einem Gerät auf das andere um, mit Plätzen, Spielen und Clubs. Sonst wird nichts geteilt.`,
    moved: (name) => `${name} ist auf das andere Gerät umgezogen.`,
    title: 'Auf diesem Gerät weiterspielen',
    where:
      'Tippe auf dem Gerät, auf dem du gespielt hast, auf „Du“ und dann auf „Auf anderem Gerät weiterspielen“. Auch ein Rettungslink geht hier.',
    next: 'Weiter',
    takes:
      'Verbinden gibt alles preis: Das andere Gerät bekommt deine Plätze, Spiele und Clubs und kann sie löschen. Hat dir jemand diesen Schlüssel oder Link geschickt, hör hier auf.',
    use: 'Hier weiterspielen',
    done: 'Fertig',
    doneWhy: 'Dieses Gerät hat jetzt deine Plätze, Spiele und Clubs.',
  },
  recovery: {
    title: 'Rettungslink',
    made: (date) => `Du hast am ${date} einen erstellt.`,
    make: 'Rettungslink erstellen',
    replace: 'Ersetzen',
    cancelAsk: {
      title: 'Rettungslink sperren?',
      detail: 'Der Link, den du gespeichert hast, gilt dann nicht mehr.',
      yes: 'Sperren',
    },
    gives: 'Wer diesen Link öffnet, wird zu dir. Hüte ihn wie ein Passwort und gib ihn niemandem.',
    keep: 'Speichere ihn jetzt, in deinen Notizen oder in einer Nachricht an dich. Er wird nur dieses eine Mal gezeigt.',
    wrong: 'Dieser Rettungslink ist unvollständig oder wurde ersetzt oder gesperrt.',
    why: 'Öffne ihn später auf jedem Gerät, auch wenn dieses verloren geht.',
  },
  privacy: {
    title: 'Was gespeichert wird',
    lead: 'Es gibt kein Konto, keine Werbung und kein Tracking. Nur dies bewahrt der Server auf.',
    you: 'Du',
    youText:
      'Deinen Namen, dein Bild und deine Farbe und die der Personen, die du hinzufügst, bis du sie löschst.',
    devices: 'Geräte',
    devicesText:
      'Die Art von Gerät und Browser und die letzte Benutzung, bis du es trennst. Ein Cookie holt dich zurück, wenn der Browser seinen Speicher leert; es gilt 400 Tage ab deinem letzten Besuch. Netzwerkadressen werden nicht gespeichert.',
    games: 'Spiele',
    results: 'Wer gespielt hat und die Punkte, für immer.',
    records: (days) =>
      days === null
        ? 'Ebenso jeden Zug; wer den Link zum Spiel hat, kann ihn sehen.'
        : `Jeder Zug bleibt ${days === 1 ? 'einen Tag' : `${days} Tage`}; wer den Link zum Spiel hat, kann ihn sehen.`,
    chat: 'Chat',
    chatText: (lines) => `Die letzten ${lines} Zeilen jedes Tisches, solange es den Tisch gibt.`,
    pad: 'Spielblock',
    padText:
      'Seine Spiele mit den Namen, die du eingetragen hast, und deine benannten Regeln, bis du sie oder alles löschst. Wer den Live-Link eines Spiels hat, sieht dessen Namen und Züge.',
    clubs: 'Clubs und Benach\u00adrichtigungen',
    clubsText:
      'Deinen Namen und Rang in jedem Club. Mit Benachrichtigungen die Adresse deines Browsers beim Push-Dienst seines Herstellers, bis du sie ausschaltest.',
    backups: 'Sicherungen',
    backupsText: (days) =>
      days === null
        ? 'Eine Kopie für ein Update wird eine Woche aufbewahrt. Gelöschtes bleibt so lange darin, und in Sicherungen der Person, die diesen Server betreibt.'
        : `Der Server behält seine letzten ${days} täglichen Sicherungen. Gelöschtes bleibt darin, bis sie entfernt werden, und in Kopien der Person, die ihn betreibt.`,
    export: 'Meine Daten herunterladen',
    eraseAsk: {
      title: 'Dich endgültig löschen?',
      detail:
        'Name, Chat, Geräte, Benachrichtigungen und Club-Mitgliedschaften verschwinden, für alle, die auf deinen Geräten spielen, und deine Plätze werden aufgegeben. Die Spiele der anderen bleiben, ohne deinen Namen. Die Spiele deines Blocks und deine Hausregeln werden gelöscht. Das lässt sich nicht rückgängig machen.',
      yes: 'Mich löschen',
    },
    erased: 'Du bist gelöscht',
    erasedWhy:
      'Dieses Gerät fängt neu an. In Sicherungen bleibt dein Name, bis sie entfernt werden.',
    eraseAll: { title: 'Alle hier endgültig löschen?', yes: 'Alle hier löschen' },
    eraseOne: 'Nur eine Person löschen',
  },
  refusals: {
    limit_reached: 'Für mehr Personen ist kein Platz. Nimm zuerst jemanden von der Liste.',
    not_found: 'Das wurde inzwischen entfernt.',
  },
} satisfies typeof english
