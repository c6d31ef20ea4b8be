import type english from './en.ts'
import { formats } from '../../i18n/language.ts'

const { count, num } = formats('es')

export default {
  list: {
    none: 'Aún no tienes club',
    toJoin: 'Para entrar en uno, abre su enlace.',
    rank: (place, games) =>
      `Puesto ${num(place)} este año · ${count(games, 'partida', 'partidas')}`,
    noRank: 'Aún sin partidas este año',
  },
  make: {
    title: 'Crear un club',
    why: 'Un club guarda las partidas y la clasificación de una familia o un grupo de amigos.',
    name: 'Nombre del club',
    badName: (most) => `El nombre de un club necesita de 1 a ${most} caracteres.`,
    suggested: (maker) => `Club de ${maker}`,
    passwordWhy: 'En este servidor hace falta la contraseña para crear un club, nunca para unirse.',
    keep: 'Mantener unido a este grupo',
    keepWhy: 'Un club, con las partidas y la clasificación',
    bringWhy: 'Esta mesa entra en el club con sus partidas, y se invita a sus jugadores.',
    bring: (club) => `Añadir a ${club}`,
    ourRules: 'Nuestras reglas',
    another: 'Crear un club nuevo',
    made: 'La mesa está en el club, y los demás están invitados.',
    othersClub: 'Tu mesa está en un club al que no perteneces. Sus miembros pueden entrar.',
    takeOut: {
      title: '¿Sacar la mesa de su club?',
      detail:
        'Las próximas partidas no contarán allí, y la mesa tendrá un enlace nuevo. Las partidas entre miembros se quedan en el club.',
      yes: 'Sacar la mesa del club',
    },
    takenOut: 'La mesa ya no está en el club.',
  },
  join: {
    invited: 'Te han invitado a este club.',
    members: (n) => count(n, 'miembro', 'miembros'),
    seen: 'Sus miembros verán tu nombre y tus partidas en sus mesas.',
    action: 'Unirse al club',
    as: (name, club) => `Unirse a ${club} como ${name}`,
    decline: 'No, gracias',
    gamesCount: 'Tus partidas en esta mesa contarán allí',
    done: (club) => `Ya estás en ${club}.`,
    open: 'Clasificación y partidas',
    closed: 'Solo para miembros',
    closedWhy:
      'Pide el enlace del club a un miembro. Si te uniste en otro dispositivo, vincula este.',
    myDevices: 'Vincular este dispositivo',
    notPlaying: 'Organizas este club, pero no estás en su clasificación.',
  },
  byName: {
    add: 'Añadir a alguien por su nombre',
    why: 'No necesita móvil. Si entra más adelante, puede pedir ser este miembro y quedarse con sus partidas.',
    action: 'Añadir',
    mark: 'sin dispositivo',
    areYou: '¿Eres una de estas personas?',
  },
  claim: {
    question: (name) => `Ya hay alguien que se llama ${name}. ¿Eres tú?`,
    how: (name) =>
      `Si es así, lo confirma un organizador o el otro dispositivo de ${name}, y tus partidas siguen juntas.`,
    yes: 'Sí, soy yo',
    no: (name) => `No, yo también me llamo ${name}`,
    otherName: 'Usar otro nombre',
    waiting: (name) =>
      `Pide a un organizador que abra el club y confirme que eres ${name}. Dile este número:`,
    orLink:
      'Si aún tienes tu otro dispositivo o un enlace de rescate, no necesitas ayuda de nadie.',
    withdraw: 'Dejar de esperar',
    refused: 'No han confirmado tu solicitud. Vuelve a pedirlo, o únete con otro nombre.',
    says: (name) => `Alguien con un dispositivo nuevo dice ser ${name}`,
    check: (name, number) => `Confírmalo solo si ${name} ve el número ${number}.`,
    allow: 'Confirmar',
    refuse: 'Rechazar',
  },
  page: {
    club: 'Club',
    invite: 'Invitar',
    menu: 'Menú',
    night: 'Noche de club',
    nightOpen: 'La noche de club está en marcha',
    nightRound: (round, rounds) => `Ronda ${round} de ${rounds}`,
    nightCheckIn: 'Apúntate para jugar',
    go: 'Abrir',
    alone: 'Invita a los demás. Una partida cuenta cuando juegan dos miembros.',
    stale: 'Puede que esto no esté al día, porque no hay conexión con el servidor.',
    noOrganiser:
      'Hace 60 días que no entra ningún organizador, así que un miembro puede hacerse cargo.',
    takeOver: 'Hacerme organizador',
  },
  tables: {
    start: 'Abrir una mesa',
    title: 'Mesas abiertas',
    opened: (name) => `${name} ha abierto una mesa`,
    empty: 'Una mesa nueva',
    seated: (n) => `${num(n)} en la mesa`,
    playing: 'Partida en curso',
    over: 'Entre partidas',
    join: 'Unirse',
    watch: 'Mirar',
    back: 'Volver',
    all: (n) => `Ver las ${num(n)} mesas`,
    whichRules: '¿Qué reglas?',
  },
  standings: {
    title: 'Clasificación',
    spans: { month: 'Mes', year: 'Año', all: 'Total' },
    earlier: 'Antes',
    later: 'Después',
    member: 'Miembro',
    games: 'Partidas',
    wins: 'Victorias',
    accuracy: 'Precisión',
    unknown: 'desconocida',
    share: (wins) => `Victorias esperadas: ${wins}`,
    explain: 'Qué significan las cifras',
    counts: 'Una partida cuenta si alguien la gana y han jugado al menos dos miembros.',
    shareWhy:
      'Las victorias esperadas son las que daría la suerte sola: una partida de cada dos entre dos, una de cada seis entre seis.',
    accuracyWhy:
      'La precisión es la parte de las decisiones reales que fueron tan buenas como la mejor. No cuentan las jugadas forzadas, las de un suplente ni las hechas tras un consejo. Llega poco después de cada partida.',
  },
  games: {
    title: 'Partidas',
    none: 'Aún no hay partidas.',
    won: (name) => `Ganó ${name}`,
    players: (n) => count(n, 'jugador', 'jugadores'),
    noWinner: 'Terminó sin ganador',
    headStart: 'con ventaja',
    realDice: 'dados de verdad',
    away: (names) => `un suplente jugó por ${names}`,
    leftOut: 'excluida por un organizador',
    leaveOut: 'Excluir de la clasificación',
    putBack: 'Volver a incluir',
    uncounted: 'fuera de la clasificación',
    all: 'Todas las partidas',
    more: 'Ver más',
    takeOut: {
      title: '¿Quitar esta partida?',
      detail: 'Sale de las partidas y de la clasificación del club.',
      yes: 'Quitar',
    },
  },
  rivals: {
    title: 'Cara a cara',
    why: 'Cuántas veces quedó cada uno por delante del otro en las partidas que jugaron juntos.',
    none: 'Aún no hay partidas contra otros miembros.',
    against: 'Contra',
    ahead: 'Delante',
    behind: 'Detrás',
  },
  records: {
    title: 'Récords',
    none: 'Los récords llegan con la primera partida que cuente.',
    kinds: {
      bestTurn: 'Mejor turno',
      highestScore: 'Mayor puntuación',
      widestWin: 'Victoria más amplia',
      fewestTurns: 'Menos turnos hasta 10.000',
    },
  },
  invite: {
    why: 'Quien tenga este enlace puede unirse al club y ver sus partidas.',
    message: (club) => `Únete a ${club} y juega al 10.000 con nosotros`,
    show: 'Mostrar el enlace',
    qr: 'Código QR del enlace del club',
    replace: {
      title: '¿Cambiar el enlace?',
      detail:
        'El enlace anterior y las invitaciones pendientes en las mesas dejarán de funcionar. Los miembros siguen en el club.',
      yes: 'Cambiar el enlace',
    },
    replaced: 'Este es el enlace nuevo.',
  },
  members: {
    title: 'Miembros',
    you: 'tú',
    organiser: 'organiza',
    mergedInto: (name) => `cuenta con ${name}`,
    add: 'Añadir a alguien en este dispositivo',
    name: 'Nombre',
    share: 'Compartir el papel de organizador',
    unshare: 'Quitar el papel de organizador',
    stepDown: {
      title: '¿Dejar de organizar?',
      detail: 'Solo otro organizador podrá devolverte el papel.',
      yes: 'Dejar de organizar',
    },
    handOver: (name) => ({
      title: `¿Ceder el club a ${name}?`,
      detail: 'Dejarás de organizarlo.',
      yes: 'Ceder',
    }),
    handOverAction: 'Ceder el club',
    mergeWith: 'La misma persona que',
    mergeWhy:
      'Sus partidas se cuentan entonces juntas. Cada uno conserva sus dispositivos y asientos.',
    merge: 'Contar juntos',
    part: (name) => `Dejar de contar con ${name}`,
    rename: 'Cambiar el nombre en este club',
    remove: (name) => ({
      title: `¿Quitar a ${name}?`,
      detail:
        'Sale de la clasificación y de las mesas del club, y todos sus enlaces cambian. Los demás conservan sus victorias.',
      yes: 'Quitar',
    }),
    removeAction: 'Quitar del club',
    leave: {
      title: '¿Salir del club?',
      detail:
        'También dejas sus mesas, y necesitarás una invitación nueva para volver. Tus resultados volverán contigo.',
      yes: 'Salir del club',
    },
  },
  rules: {
    title: 'Las reglas del club',
    why: 'Cualquier miembro puede abrir una mesa con ellas.',
    none: 'Aún no hay ninguna, así que una mesa empieza con las últimas reglas que usaste.',
    add: 'Añadir reglas',
    full: (most) => `Un club guarda hasta ${most} juegos de reglas.`,
  },
  menu: {
    settings: 'Nombre y zona horaria',
    timeZone: 'Zona horaria',
    timeZoneWhy: 'Los meses y los años de la clasificación empiezan allí a medianoche.',
    save: 'Guardar',
    saved: 'Guardado.',
    gamesFile: 'Descargar las partidas (CSV)',
    standingsFile: 'Descargar la clasificación (CSV)',
    close: {
      title: '¿Cerrar el club para todos?',
      detail:
        'Sus miembros, su clasificación y sus partidas con dados de verdad se borran para siempre. Cada uno conserva sus propias partidas.',
      yes: 'Cerrar el club',
    },
  },
  pad: {
    not_member: (club) =>
      `Ya no estás en ${club}, así que solo uno de sus organizadores puede quitar esta partida.`,
    not_organiser: (club) =>
      `Solo un organizador de ${club}, o quien añadió esta partida, puede quitarla.`,
    untie: 'Dejarla allí y desbloquearla aquí',
    refusals: {
      stale: 'Esta partida sigue en otro club. Uno de sus organizadores puede quitarla.',
      bad_request: 'Los miembros del club han cambiado. Cierra esto y vuelve a elegirlos.',
      not_member: 'Ya no estás en este club.',
      not_organiser:
        'El club ya tiene esta partida. Solo un organizador, o quien la añadió, puede cambiarla.',
    },
  },
  refusals: {
    invalid_name: 'Un nombre necesita de 1 a 15 caracteres.',
    not_member: 'Solo los miembros del club pueden hacer eso.',
    not_organiser: 'Solo un organizador puede hacer eso.',
    wrong_invite:
      'Esta invitación está incompleta o se ha cambiado. Pide un enlace nuevo a un miembro.',
    club_not_found:
      'Ese club no existe. Puede que el enlace esté mal escrito o que el club se haya cerrado.',
    last_organiser:
      'Un club necesita un organizador. Da antes el papel a otra persona, o cierra el club.',
    name_taken: 'El club ya tiene un miembro con este nombre.',
    table_in_club: 'Esta mesa ya pertenece a un club.',
    limit_reached: 'No hay sitio para más: el club está lleno, o estás en demasiados clubes.',
    not_found: 'Eso ya no está en el club.',
  },
} satisfies typeof english
