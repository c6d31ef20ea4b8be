// What people write in a sheet of scores, in English, German, Spanish and French.
import { looksLikeNumber } from './scores.ts'

/** Without case, accents and punctuation, which is how the lists below are written. */
export const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()

const anyOf = (...lists: string[]) => new Set(lists.join(' ').split(' '))

const RECORDS =
  'best highest lowest record minimum maximum rekord bestwert bestes mejor maximo minimo meilleur'

const TOTALS = anyOf(
  'total totals subtotal sum sums average averages avg mean median overall wins count',
  'summe summen gesamt gesamtsumme gesamtergebnis insgesamt zwischensumme durchschnitt schnitt mittelwert siege anzahl',
  'totales suma media promedio victorias totaux somme moyenne victoires cumul',
  RECORDS,
)

/** Headings over numbers that may look like scores, but are nobody's. */
const FIGURES = anyOf(
  'target goal to turn turns rounds duration minutes margin difference diff accuracy dice id stake pot roll farkles busts',
  'ziel zuge runden dauer differenz abstand stand einsatz wurf nieten',
  'objetivo turnos rondas duracion diferencia apuesta objectif tours duree ecart mise',
)

/** What a column holds, by a word in its heading. Where a heading has several, the first role here wins. */
const HEADINGS = {
  other: anyOf(
    'note notes comment comments remark remarks memo info details description weather weekday rules variant',
    'notiz notizen bemerkung bemerkungen anmerkung anmerkungen kommentar kommentare wetter wochentag regeln',
    'nota notas comentario comentarios observaciones reglas',
    'commentaire commentaires remarque remarques regles',
  ),
  venue: anyOf('where location venue event occasion ort wo anlass lugar donde ocasion lieu'),
  table: anyOf('table tisch mesa'),
  figure: FIGURES,
  date: anyOf('date dates when ended timestamp datum wann spieltag spieldatum fecha cuando quand'),
  day: anyOf('day tag dia jour'),
  month: anyOf('month monat mes mois'),
  year: anyOf('year season jahr saison ano temporada annee'),
  time: anyOf('time uhrzeit zeit hora heure'),
  counted: anyOf('counted'),
  member: anyOf('member mitglied miembro membre'),
  score: anyOf(
    'score scores points pts result punkte punktzahl punktestand pkt ergebnis endstand',
    'puntos puntuacion puntaje resultado resultat',
  ),
  winner: anyOf(
    'winner winners won win champion sieger siegerin gewinner gewinnerin gewonnen sieg',
    'ganador ganadora gano vencedor gagnant gagnante gagne vainqueur',
    '1st erster primero premier 1er',
  ),
  losers: anyOf(
    'losers loser opponents opponent others against verlierer gegner',
    'perdedor perdedores rivales perdant perdants adversaires',
    'second runner up third fourth 2nd 3rd 4th 5th 6th zweiter dritter vierter segundo tercero cuarto deuxieme troisieme',
  ),
  players: anyOf(
    'players names mitspieler teilnehmer namen jugadores participantes nombres joueurs participants noms',
  ),
  player: anyOf(
    'player name who person spieler spielerin wer jugador jugadora nombre quien joueur joueuse nom prenom qui',
  ),
  rank: anyOf('rank place position pos platz platzierung rang puesto posicion classement'),
  game: anyOf(
    'game match round no nr n number index spiel partie runde nummer lfd partida juego ronda numero num manche jeu',
  ),
  total: TOTALS,
}

export type Heading = keyof typeof HEADINGS

const LINKS = anyOf(
  's of the by on played final winning best real highest biggest grand general for von der des am de del la le du d l a in e',
)
const ROLES = Object.entries(HEADINGS) as [Heading, Set<string>][]
const isKnown = (word: string) => ROLES.some(([, words]) => words.has(word))

const wordsIn = (text: string) =>
  text.split(' ').filter((word) => !/^\d+$/.test(word) && !LINKS.has(word))

/** "Game id" and "Game no." name the game, where a bare "Id" is the row's. */
const GAME_ID =
  /^(game|match|spiel|partie|partida) ?(id|nr|no|nummer|number)$|^(id|n) (de )?(la )?parti(e|da)$/

/** Null for anything else, which may be a player's name. */
export function headingOf(cell: string): Heading | null {
  const text = plain(cell.replace(/\(.*\)/, '')).replace(/(?<=\p{L})\d+$/u, '')
  if (cell === '#' || GAME_ID.test(text)) return 'game'
  const words = wordsIn(text)
  if (words.length === 0 && isTotal(cell)) return 'total'
  if (!words.every(isKnown)) return words.some((it) => HEADINGS.date.has(it)) ? 'date' : null
  return ROLES.find(([, known]) => words.some((word) => known.has(word)))?.[0] ?? null
}

/** Such as "Round 2" or "Score 2". */
export const isNumbered = (cell: string) =>
  /\D\d{1,3}$/.test(cell) && /^(game|score)$/.test(headingOf(cell) ?? '')

/** The player in a heading such as "Zoë’s score" or "Punkte (Zoë)". */
export function nameInHeading(cell: string): string {
  const words = cell.split(/[\s_]+/)
  const rest = words.filter((word) => !HEADINGS.score.has(plain(word)))
  if (rest.length === words.length || rest.length === 0) return cell
  return rest.join(' ').replace(/^(\(|- |de |von |of )|(['’]s|\)| -|:)$/g, '')
}

const TOTAL_SIGN = /^[Σ∑Ø⌀]$/

/** "Total so far" does, but so does "Dad wins". */
export const mentionsTotal = (cell: string) =>
  TOTAL_SIGN.test(cell) ||
  (/\p{L}/u.test(cell) &&
    plain(cell)
      .split(' ')
      .some((word) => TOTALS.has(word)))

/** Such as "Total points 2016", with no word that could be a name. */
export const isTotal = (cell: string) =>
  TOTAL_SIGN.test(cell) || (mentionsTotal(cell) && wordsIn(plain(cell)).every(isKnown))

/** Only such a label could as well be someone's name. */
export const isOneWord = (cell: string) => /^\p{L}{2,}$/u.test(cell)

/** Such a figure may be about single turns, which no other column shows. */
export const isRecord = (cell: string) => RECORDS.split(' ').includes(plain(cell))

const OCCASIONS = anyOf(
  'easter christmas xmas thanksgiving eve birthday wedding holiday holidays vacation weekend night evening spring summer autumn fall winter',
  'ostern pfingsten weihnachten heiligabend silvester neujahr geburtstag hochzeit urlaub ferien wochenende abend fruhling sommer herbst',
  'pascua navidad nochebuena nochevieja reyes cumpleanos boda vacaciones noche primavera verano otono invierno',
  'paques noel reveillon toussaint anniversaire mariage vacances soiree printemps ete automne hiver',
  'monday tuesday wednesday thursday friday saturday sunday montag dienstag mittwoch donnerstag freitag samstag sonntag',
  'lunes martes miercoles jueves viernes sabado lundi mardi mercredi jeudi vendredi samedi dimanche',
)

export const mentionsOccasion = (cell: string) =>
  plain(cell)
    .split(' ')
    .some((word) => OCCASIONS.has(word))

export const isAboutTheFile = (cell: string) =>
  /\b(updated?|printed|exported|stand|aktualisiert|gedruckt|actualizado|impreso|a jour|imprime)\b/.test(
    plain(cell),
  )

const FINISHED =
  '(finish|complete|beendet|fertig|zu ende|terminad|termin[eoa]|acabad|acab[oa]|fini|achev)\\w*'
const UNFINISHED = new RegExp(
  [
    `\\b(not|never|[a-z]+n t|didnt|nicht|nie|no|sin|non|pas|jamais) (\\w+ ){0,2}${FINISHED}`,
    '\\b(unfinished|incomplet|dnf|abandon|abort|interrupt|cancel|called off|cut short|(stopped|ended) early)',
    '\\b(abgebrochen|abbruch|unterbrochen|unvollendet|unvollstandig|unbeendet|unfertig|vorzeitig)',
    '\\b(inacabad|inconclus|interrumpid|suspendid|anulad|a medias|inachev|interromp|annule)',
  ].join('|'),
)
const ASKS_IF_FINISHED = new RegExp(`^${FINISHED}$`)

/** A note such as "not finished", or a no under a heading such as "Finished". */
export const saysUnfinished = (cell: string, heading: string) =>
  isWord(cell) &&
  (UNFINISHED.test(plain(cell)) ||
    (yesOrNo(cell) === false && ASKS_IF_FINISHED.test(plain(heading))))

const YES = anyOf('yes y true 1 x w won win winner ja j wahr sieg si verdadero oui vrai')
const NO = anyOf('no n false 0 l lost loss nein falsch falso non faux')

/** Null for a cell that is neither, such as a name. */
export function yesOrNo(cell: string): boolean | null {
  if (/^[*✓✔✅🏆]\ufe0f?$/u.test(cell) || YES.has(plain(cell))) return true
  return plain(cell) === '' || NO.has(plain(cell)) ? false : null
}

export const isAbsent = (cell: string) =>
  /^([-‐–—−/.]*|#?n\/?a|n\.a\.|null|none|dnp|away|absente?|ausente|fehlt|abwesend)$/i.test(cell)

export const isWord = (cell: string) => !isAbsent(cell) && cell !== '?' && !looksLikeNumber(cell)

/** A row such as "Points, Points" or "(pts)", under the names. */
export const isUnits = (cells: string[]) =>
  cells.every((cell) => !cell || headingOf(cell) === 'score' || /^[([].*[)\]]$/.test(cell))

export const namesIn = (list: string) =>
  list.split(
    /\s*[,;/&+|]\s*(?:(?:and|und|y|et)\s+)?|\s+(?:and|und|y|et|vs?\.?|gegen|contra|contre)\s+/,
  )

export const MONTHS = [
  'january januar janner enero janvier',
  'february februar febrero fevrier',
  'march marz maerz mrz marzo mars',
  'april abril avril',
  'may mai mayo',
  'june juni junio juin',
  'july juli julio juillet',
  'august agosto aout',
  'september septiembre setiembre septembre',
  'october oktober octubre octobre',
  'november noviembre novembre',
  'december dezember diciembre decembre',
].map((names) => names.split(' '))

/** A date may hold these, or the start of one, beside its day, month and year. */
export const BESIDE_A_DATE = [
  'monday tuesday wednesday thursday friday saturday sunday st nd rd th of the',
  'montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag den am',
  'lunes martes miercoles jueves viernes sabado domingo del el o',
  'lundi mardi mercredi jeudi vendredi samedi dimanche le er',
].flatMap((words) => words.split(' '))
