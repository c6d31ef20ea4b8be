import type english from './en.ts'

export default {
  title: 'Online spielen',
  looking: 'Wir suchen jemanden …',
  playing: (count) =>
    count === 0
      ? 'Gerade spielt sonst niemand'
      : `Gerade ${count === 1 ? 'spielt 1 Person' : `spielen ${count} Personen`}`,
  noAnswer: 'Der Server antwortet nicht. Wir versuchen es weiter.',
  crowded: 'Aus deinem Netz kommen gerade viele. Wir versuchen es weiter.',
  cancel: 'Abbrechen',
  game: { title: 'Ein schnelles Spiel zu zweit', note: '30 Sekunden für jede Entscheidung' },
  safe: { title: 'Keine Namen, kein Tippen', note: 'Nur Reaktionen und fertige Sätze' },
  off: {
    title: 'Nicht auf diesem Server',
    note: 'Spiele mit Fremden sind hier ausgeschaltet.',
    instead: 'Gegen den Computer spielen',
  },
  rival: {
    label: 'Während du wartest',
    play: (name) => `Gegen den Bot ${name} spielen`,
    note: 'Du behältst deinen Platz und erfährst, wenn ein Mensch kommt.',
  },
  stillLooking: 'Suche',
  stop: (state) => `${state} nach jemandem online beenden`,
  stopped: 'Du wartest nicht mehr auf jemanden online.',
  offer: {
    title: 'Jemand möchte spielen',
    note: 'Zu diesem Spiel kommst du über die Startseite zurück.',
    accept: 'Mitspielen',
    seconds: (count) => `Noch ${count} s`,
    decline: 'In diesem Spiel bleiben',
  },
  lobby: {
    found: 'Jemand ist gefunden',
    you: 'Du',
    person: 'Ein Mensch online',
    waiting: (name) => `${name} setzt sich gleich …`,
    starting: 'Es geht los …',
    stoodUp: (name) => `${name} ist nicht gekommen. Du bist als Nächstes dran.`,
    off: 'Dieses Spiel fällt aus',
  },
  missed: {
    own: 'Du hast einen Zug verpasst. Beim nächsten verlierst du.',
    other: (name) => `${name} hat einen Zug verpasst. Beim nächsten gewinnst du.`,
  },
  over: {
    rematch: 'Revanche',
    needsBoth: 'Wenn ihr beide wollt',
    startsNow: 'Beginnt sofort',
    asked: (name) => `${name} muss noch zustimmen …`,
    wants: (name) => `${name} möchte eine Revanche`,
    gone: (name) => `${name} ist gegangen`,
    another: 'Jemand anderen finden',
    avoid: 'Nie wieder treffen',
    confirmAvoid: (name) => ({
      title: `${name} nie wieder treffen?`,
      detail: 'Ihr spielt nicht mehr gegeneinander, unter keinem Namen. Niemand erfährt davon.',
      yes: 'Nie wieder treffen',
    }),
    avoided: (name) => `Du triffst ${name} nicht wieder`,
  },
  forget: {
    label: 'Fremde entsperren',
    ask: {
      title: 'Alle Fremden entsperren?',
      detail: 'Wen du nie wieder treffen wolltest, kann dann wieder gegen dich spielen.',
      yes: 'Entsperren',
    },
    done: 'Du kannst online wieder alle treffen.',
  },
  say: 'Etwas sagen',
  phrases: {
    goodLuck: 'Viel Glück!',
    wellPlayed: 'Gut gespielt!',
    whatAThrow: 'Was für ein Wurf!',
    badLuck: 'So ein Pech!',
    oops: 'Hoppla!',
    thanks: 'Danke!',
    goodGame: 'Schönes Spiel!',
    oneMore: 'Noch eins?',
  },
} satisfies typeof english
