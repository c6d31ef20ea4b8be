import type english from './en.ts'

export default {
  timid: {
    bust: 'Ich wusste, das ist zu riskant!',
    hotDice: 'Alle? Noch mal? Oje.',
    leads: 'Ich? Vorn? Nicht hinsehen!',
    overtaken: 'Hinten ist es eh sicherer.',
    wins: 'Krümel für Krümel!',
    loses: 'Wenigstens war ich vorsichtig.',
  },
  reckless: {
    bust: 'Und ich würde es wieder tun!',
    hotDice: 'Mehr! Mehr Würfel!',
    leads: 'Aus dem Weg!',
    overtaken: 'Jetzt sehe ich rot.',
    wins: 'Wer braucht schon Bremsen?',
    loses: 'Ich hätte öfter würfeln sollen.',
  },
  easy: {
    bust: 'Mein ganzer Vorrat!',
    hotDice: 'Meins, meins, alles meins!',
    leads: 'Ganz oben im Baum!',
    overtaken: 'He, das ist mein Ast!',
    wins: 'Das reicht für den Winter!',
    loses: 'Du bist eine harte Nuss.',
  },
  sharp: {
    bust: 'Dabei fühlte es sich so gut an.',
    hotDice: 'Genau wie geplant.',
    leads: 'Schon bin ich vorbeigeschlichen.',
    overtaken: 'Genieß es, solange es geht.',
    wins: 'Nenn es Instinkt.',
    loses: 'Ausgefuchst. Gut gespielt.',
  },
  steady: {
    bust: 'Kommt vor. Weiter geht’s.',
    hotDice: 'Na, das ging aber flott.',
    leads: 'Ach, liege ich vorn?',
    overtaken: 'Nur keine Eile.',
    wins: 'Eile mit Weile.',
    loses: 'Ist es schon vorbei?',
  },
  perfect: {
    bust: 'Trotzdem die richtige Wahl.',
    hotDice: 'Unwahrscheinlich, aber willkommen.',
    leads: 'Wie berechnet.',
    overtaken: 'Interessant.',
    wins: 'Die Chancen standen gut.',
    loses: 'Gut gespielt. Das merke ich mir.',
  },
} satisfies typeof english
