import type english from './en.ts'
import { formats } from '../../../../i18n/language.ts'

const { count, num } = formats('es')

export default {
  file: {
    title: 'Traer partidas antiguas',
    why: 'Desde una hoja de cálculo',
    how: 'Sirve cualquier hoja con nombres y puntos: una columna por persona o una fila. No se guarda nada hasta que tú lo digas.',
    choose: 'Elegir un archivo CSV o Excel',
    paste: 'O pega celdas, con su fila de nombres',
    read: 'Leer estas celdas',
    pasted: 'Celdas pegadas',
    reading: 'Leyendo…',
    another: 'Otro archivo',
    unreadable:
      'No se ha podido leer ninguna partida. Hace falta una fila de nombres sobre los puntos, en un archivo .xlsx o CSV.',
    tooLarge: 'Es demasiado grande. Un archivo puede tener 5 MB, 20.000 partidas y 200 nombres.',
  },
  preview: {
    games: (n) => count(n, 'partida', 'partidas'),
    years: (from, to) => `de ${from} a ${to}`,
    undated: (n) => `${num(n)} sin fecha, que solo cuentan en el total`,
    readAs: (order) => `fechas leídas como ${order}`,
    readOtherwise: (order) => `Leerlas como ${order}`,
    dmy: 'día, mes, año',
    mdy: 'mes, día, año',
    ymd: 'año, mes, día',
    whichOrder: (value) => `¿Cómo se lee «${value}»?`,
    more: 'Mostrar más',
    whoIsWho: 'Quién es quién',
    newMember: 'Nuevo miembro',
    sameAs: (name) => `La misma persona que ${name}`,
    guest: 'Invitado',
    shorter: (name) => `Un nombre más corto para ${name}`,
    together: (one, other) =>
      `${one} y ${other} jugaron la misma partida, así que no pueden ser una sola persona.`,
    needsYou: (row) => `La fila ${row} te necesita`,
    row: (row) => `Fila ${row}`,
    correct: 'Corregirla',
    leaveOut: 'Dejar la fila fuera',
    leftOut: 'Queda fuera',
    corrected: 'Corregida',
    undo: 'Deshacer',
    add: (n) => `Añadir ${count(n, 'partida', 'partidas')}`,
    canUndo: 'Puedes volver a quitarlas',
    without: (n) => `Sin ${count(n, 'fila no entendida', 'filas no entendidas')}`,
  },
  imports: {
    title: 'Traídas antes',
    added: (n) => `${count(n, 'partida añadida', 'partidas añadidas')}.`,
    skipped: (n) => `El club ya tenía ${num(n)}.`,
    takeOut: 'Quitar',
    question: (n) => `¿Quitar ${count(n, 'partida', 'partidas')}?`,
    detail: 'Salen de la clasificación, igual que los nuevos miembros sin otras partidas.',
    full: 'El club no tiene sitio para tantos miembros, importaciones o partidas.',
  },
  problems: {
    badDate: ({ value }) => `«${value}» no es una fecha entre 1971 y hoy.`,
    dayOrMonth: ({ value }) => `«${value}» se puede leer de dos maneras.`,
    noYear: ({ value }) => `A la fecha «${value}» le falta el año.`,
    badScore: ({ name, value }) => `Los puntos de ${name} son «${value}».`,
    noScores: () => 'Estos números son muy bajos para ser puntos. ¿Son puestos?',
    strayNumber: ({ value }) => `El número «${value}» no está bajo ningún nombre.`,
    badName: () => 'Un nombre falta, es demasiado largo o está dañado.',
    twice: ({ name }) => `${name} aparece dos veces en esta partida.`,
    tooFew: () => 'Tiene menos de dos personas.',
    tooMany: () => 'Tiene más de diez personas.',
    tie: () => 'Hay un empate. ¿Quién ganó?',
    noWinner: () => 'No dice quién ganó.',
    strangeWinner: ({ name }) => `Ganó ${name}, que no está entre quienes jugaron.`,
    whichGame: () =>
      'No está claro qué filas forman una partida. Numéralas en una columna «Partida».',
    whichWay: () =>
      'No está claro si los jugadores van arriba o a la izquierda. Escribe en la esquina «Partida» si van arriba, o «Jugador» si van a la izquierda.',
    maybeTotal: () => 'Puede estar calculada a partir de otras filas. ¿Es una partida o un total?',
    notFinal: () =>
      'Parece un turno o un total acumulado. Una partida necesita su puntuación final.',
    unfinished: ({ value }) => `Puede que la partida no se terminara: su fila dice «${value}».`,
    strayName: ({ name }) =>
      `«${name}» no está bajo ningún encabezado. Corrige la partida, o titula la columna «Ganador», «Rivales» o «Notas».`,
    maybeAbsent: ({ name }) =>
      `${name} tiene 0. Si significa «no jugó», corrige la partida, o vacía esas celdas en el archivo.`,
    swappedDates: () =>
      'La hoja había intercambiado el día y el mes en algunas fechas. Se han corregido.',
    unusedColumn: ({ name }) =>
      `La columna «${name}» no parece tener los puntos de un jugador y se ha omitido.`,
    unusedSheet: ({ name }) => `No hay partidas en la hoja «${name}».`,
    onlyYears: () =>
      'Las fechas no tienen día, así que cada partida va al primero de su mes o año.',
  },
  history: {
    champions: 'Campeones',
    soFar: 'por ahora',
    wins: (n) => count(n, 'victoria', 'victorias'),
    former: 'Un antiguo miembro',
    allYears: 'Mostrar todos los años',
    chart: 'Victorias con el tiempo',
    runs: 'Rachas más largas',
    run: 'Victorias seguidas',
    byYear: 'Año por año',
    champion: 'Campeón',
    winsOf: (wins, games) => `${num(wins)} de ${count(games, 'partida', 'partidas')}`,
    change: 'Cambiar',
  },
} satisfies typeof english
