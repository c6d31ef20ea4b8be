import type english from './en.ts'

export default {
  rivals: 'Gegner',
  next: 'Jetzt',
  play: (name) => `Gegen ${name} spielen`,
  nextUp: (name) => `Als Nächstes: ${name}`,
  another: 'Anderen Gegner wählen',
  record: (wins, losses) => `${wins} gewonnen, ${losses} verloren`,
  several: 'Mehrere Gegner zugleich',
  severalHow: 'Tisch eröffnen und Bots hinzufügen',
  habits: {
    timid: 'Sichert fast alles',
    reckless: 'Findet nie ein Ende',
    easy: 'Behält alles, was zählt',
    sharp: 'Wählt gut, stoppt nach Gefühl',
    steady: 'Solide, ignoriert den Stand',
    perfect: 'Spielt perfekt',
  },
} satisfies typeof english
