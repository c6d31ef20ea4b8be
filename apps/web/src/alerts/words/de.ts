import type english from './en.ts'

export default {
  title: 'Benachrichtigungen',
  offer: 'Eine Benachrichtigung bekommen, wenn du dran bist?',
  alertMe: 'Ja, gern',
  how: 'So geht’s',
  notNow: 'Jetzt nicht',
  turnedOn: 'Benachrichtigungen sind an. Du kannst die Seite schließen.',
  isOff: 'Dieses Gerät kann dir sagen, wann du dran bist, auch wenn das Spiel geschlossen ist.',
  isOn: 'Das meldet dieses Gerät:',
  turnOn: 'Einschalten',
  turnOff: 'Ausschalten',
  test: 'Test senden',
  kinds: {
    turn: 'Ich bin dran',
    reminder: 'Meine Zeit wird knapp',
    over: 'Mein Spiel ist zu Ende',
    club: 'Im Club wird gespielt',
    seat: 'Jemand möchte meinen Platz',
  },
  tested: {
    delivered:
      'Gesendet. Kommt nichts an, prüfe, ob das Gerät Benachrichtigungen erlaubt und „Nicht stören“ aus ist.',
    gone: 'Die Benachrichtigungen waren auf diesem Gerät abgelaufen. Schalte sie wieder ein.',
    refused:
      'Die Benachrichtigung wurde abgelehnt. Schalte die Benachrichtigungen aus und wieder ein.',
    failed:
      'Der Server des Spiels konnte die Benachrichtigung nicht weitergeben. Versuch es später.',
  },
  failures: {
    unanswered: 'Der Browser braucht deine Erlaubnis. Versuch es noch einmal und wähle „Erlauben“.',
    service:
      'Der Browser konnte Benachrichtigungen nicht einrichten. In privaten Fenstern geht es nicht, und in manchen Browsern ist Push in den Einstellungen aus.',
    bad_request:
      'Dieser Server kennt den Push-Dienst deines Browsers nicht. Nimm einen anderen Browser oder frag, wer den Server betreibt.',
    limit_reached: 'Dieser Server kann keinen weiteren Geräten Benachrichtigungen senden.',
  },
  help: {
    install:
      'Ein iPhone oder iPad bekommt Benachrichtigungen erst, wenn das Spiel auf dem Home-Bildschirm liegt.',
    steps: [
      'Tippe in Safari auf „Teilen“, dann auf „Zum Home-Bildschirm“.',
      'Öffne 10,000 vom Home-Bildschirm.',
      'Schalte dort die Benachrichtigungen ein.',
    ],
    newcomer: 'Falls dort deine Spiele fehlen:',
    link: 'als weiteres Gerät verbinden',
    linkFromHere: 'von hier aus verbinden',
    inApp:
      'Diese Seite ist in einer anderen App geöffnet, die keine Benachrichtigungen zeigen kann. Öffne sie über deren Menü in deinem Browser und schalte dort die Benachrichtigungen ein.',
    insecure:
      'Browser erlauben Benachrichtigungen nur, wenn die Adresse mit https beginnt. Das kann einrichten, wer den Server betreibt. Bis dahin können dich die anderen per Nachricht anstupsen.',
    unsupported:
      'Dieser Browser kann keine Benachrichtigungen zeigen. Läuft das Spiel in einer anderen App, öffne es in Chrome, Firefox, Edge oder Safari.',
    refused:
      'Benachrichtigungen sind für diese Seite gesperrt. Tippe auf das Symbol neben der Adresse, erlaube Benachrichtigungen und komm hierher zurück.',
    ios: {
      inApp:
        'Diese Seite ist in einer anderen App geöffnet, die keine Benachrichtigungen zeigen kann. Öffne sie über deren Menü in Safari. Dort steht der nächste Schritt.',
      unsupported: 'Benachrichtigungen gibt es ab iOS 16.4.',
      refused:
        'Benachrichtigungen sind gesperrt. Erlaube sie in den Einstellungen unter „Mitteilungen“ und „10,000“.',
    },
  },
} satisfies typeof english
