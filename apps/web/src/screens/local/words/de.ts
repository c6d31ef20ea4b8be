import type en from './en.ts'

export default {
  place: 'Offline-Spiel',
  ownDice: 'Dieses Gerät würfelt selbst, darum wird das Spiel nicht gewertet.',
  notKept: 'Dieser Browser kann das Spiel nicht speichern. Neuladen würde es beenden.',
  setup: {
    title: 'Ein Handy reihum',
    about:
      'Ist der Server nicht erreichbar, würfelt dieses Gerät selbst, und das Spiel wird nicht gewertet.',
    players: 'Wer spielt',
    add: 'Person hinzufügen',
    remove: (name) => `${name} entfernen`,
    resume: 'Zurück zum laufenden Spiel',
    start: 'Spiel starten',
  },
  replace: {
    title: 'Neues Spiel starten?',
    detail: 'Es ersetzt das laufende Offline-Spiel.',
    yes: 'Neues Spiel starten',
  },
  over: {
    note: 'Mit den Würfeln dieses Geräts gespielt. Es wird nicht gewertet.',
    otherGame: 'Anderes Spiel',
  },
  needsPassword: 'Der Server ist wieder da. Starte dein Spiel hier, mit seinem Passwort.',
} satisfies typeof en
