import type english from './en.ts'

export default {
  page: {
    change: 'Nombre e imagen',
    alerts: 'Avisos',
  },
  person: {
    name: 'Nombre',
    emoji: 'Imagen',
    letter: 'Inicial',
    colour: 'Color',
    colours: [
      'Dorado',
      'Azul',
      'Rosa',
      'Violeta',
      'Verde',
      'Naranja',
      'Amarillo',
      'Turquesa',
      'Lila',
      'Arena',
    ],
    save: 'Guardar',
    noName: 'Escribe un nombre.',
    later:
      'El nombre nuevo se usa desde la próxima mesa. Las partidas y los clubes siguen con esta persona.',
  },
  people: {
    title: 'Quién más juega aquí',
    why: 'Quienes comparten tus dispositivos conservan cada uno sus resultados.',
    add: 'Añadir a alguien',
    change: (name) => `Cambiar a ${name}`,
    remove: 'Quitar de la lista',
    removeWhy: 'Quien solo se quita de la lista conserva sus sitios y resultados.',
    same: (name) => `La misma persona que ${name}`,
    join: 'Unir con otra persona',
    joinWhy: 'Sus partidas y clubes pasan a ser de una sola persona. No se puede deshacer.',
    eraseAsk: (name) => ({
      title: `¿Borrar a ${name} para siempre?`,
      detail:
        'Su nombre, sus sitios y su pertenencia a clubes desaparecen, y sus partidas quedan sin el nombre. Los demás lo conservan todo. No se puede deshacer.',
      yes: `Borrar a ${name}`,
    }),
  },
  devices: {
    title: 'Tus dispositivos',
    why: 'Cada uno de estos dispositivos tiene tus sitios, partidas y clubes.',
    unknown: 'Dispositivo desconocido',
    app: 'Pantalla de inicio',
    current: 'Este dispositivo',
    linked: (date) => `Vinculado: ${date}`,
    seen: (date) => `Último uso: ${date}`,
    unlink: 'Desvincular',
    unlinkOne: (device) => `Desvincular ${device}`,
    unlinkAsk: (device) => ({
      title: `¿Desvincular ${device}?`,
      detail:
        'Pierde al instante tus sitios, partidas, clubes y avisos. Las claves abiertas y tu enlace de rescate también dejan de funcionar, y tus mesas privadas y tus clubes reciben enlaces nuevos.',
      yes: 'Desvincular',
    }),
    unlinked: 'El dispositivo está desvinculado.',
    forget: 'Olvidar este dispositivo',
    forgetAsk: '¿Olvidar este dispositivo?',
    forgetSafe:
      'Se borra todo lo que ha guardado este navegador, y empieza de cero. Tus sitios, partidas, clubes, partidas guardadas del bloc y reglas con nombre siguen en tus otros dispositivos y en tu enlace de rescate. Tus mesas privadas y tus clubes reciben enlaces nuevos.',
    forgetLast:
      'Es tu único dispositivo y no tienes enlace de rescate. Perderás para siempre tus sitios, partidas y clubes, y ya no podrás borrar tu nombre de ellos. Se borran el bloc y las reglas de la casa de este navegador.',
  },
  ways: {
    atHand: 'El otro dispositivo está a mano',
    just: (name) => `Solo ${name}`,
    justWhy: 'Deja este dispositivo, con sus sitios, partidas y clubes.',
    everyone: 'Todos los de aquí',
    both: 'Jugar en los dos',
    bothWhy: 'Los dos dispositivos tienen todos los sitios, partidas y clubes.',
    seat: (name) => `Solo el sitio de ${name}`,
    seatWhy: 'Para un dispositivo prestado. Lo demás se queda aquí.',
    enterWhy: 'Has jugado en el otro dispositivo.',
    notAtHand: 'No está a mano',
    ask: (name) => `Soy ${name}`,
    askWhy: 'Pide este sitio a la mesa.',
  },
  link: {
    enter: 'Poner una clave',
    warning: 'Solo para tus propios dispositivos',
    gives:
      'Quien use esta clave pasa a ser tú: recibe tus sitios, partidas y clubes, y puede borrarlos. Para invitar a alguien, envía el enlace de una mesa.',
    how: (address) =>
      `Escanea esto con tu otro dispositivo, o abre allí ${address} y escribe la clave.`,
    key: 'Clave',
    lasts: (minutes) => `Sirve una vez, durante ${minutes} minutos.`,
    expired: 'Esta clave ha caducado.',
    renew: 'Crear una clave nueva',
    linked: (device) => `Vinculado: ${device}`,
    badKey: 'Una clave tiene diez letras y cifras.',
    wrongKey:
      'Esta clave es incorrecta, ya se usó o ha caducado. Crea otra en tu otro dispositivo.',
    full: 'No puedes tener más dispositivos. Desvincula uno primero.',
    go: 'Ir a tus mesas',
    givesSeat: 'Quien abra este enlace recibe el sitio.',
    moves: (name) =>
      `${name} pasa de un dispositivo al otro, con sus sitios, partidas y clubes. No se comparte nada más.`,
    moved: (name) => `${name} ha pasado al otro dispositivo.`,
    title: 'Seguir en este dispositivo',
    where:
      'En el dispositivo donde has jugado, toca «Tú» y luego «Seguir en otro dispositivo». Aquí también sirve un enlace de rescate.',
    next: 'Siguiente',
    takes:
      'Vincular lo entrega todo: el otro dispositivo recibe tus sitios, partidas y clubes, y puede borrarlos. Si alguien te ha enviado esta clave o este enlace, no sigas.',
    use: 'Seguir aquí',
    done: 'Todo listo',
    doneWhy: 'Este dispositivo ya tiene tus sitios, partidas y clubes.',
  },
  recovery: {
    title: 'Enlace de rescate',
    made: (date) => `Creaste uno el ${date}.`,
    make: 'Crear un enlace de rescate',
    replace: 'Sustituirlo',
    cancelAsk: {
      title: '¿Anular tu enlace de rescate?',
      detail: 'El que has guardado dejará de funcionar.',
      yes: 'Anularlo',
    },
    gives:
      'Quien abra este enlace pasa a ser tú. Guárdalo como una contraseña y no se lo des a nadie.',
    keep: 'Guárdalo ahora, en tus notas o en un mensaje para ti. Solo se muestra esta vez.',
    wrong: 'Este enlace de rescate está incompleto, o se ha sustituido o anulado.',
    why: 'Ábrelo más tarde en cualquier dispositivo, aunque pierdas este.',
  },
  privacy: {
    title: 'Qué se guarda',
    lead: 'No hay cuenta, ni publicidad, ni rastreo. Esto es todo lo que guarda el servidor.',
    you: 'Tú',
    youText: 'Tu nombre, imagen y color, y los de las personas que añadas, hasta que los borres.',
    devices: 'Dispositivos',
    devicesText:
      'El tipo de dispositivo y navegador, y su último uso, hasta que lo desvincules. Una cookie te recupera si el navegador vacía su almacenamiento; dura 400 días desde tu última visita. No se guardan direcciones de red.',
    games: 'Partidas',
    results: 'Quién jugó y los puntos, para siempre.',
    records: (days) =>
      days === null
        ? 'También cada jugada, que puede ver quien tenga el enlace de la partida.'
        : `Cada jugada se guarda ${days === 1 ? 'un día' : `${days} días`}, y puede verla quien tenga el enlace de la partida.`,
    chat: 'Chat',
    chatText: (lines) => `Las últimas ${lines} líneas de cada mesa, mientras exista la mesa.`,
    pad: 'Bloc de puntos',
    padText:
      'Sus partidas, con los nombres que escribiste, y tus reglas con nombre, hasta que las borres o lo borres todo. Quien tenga el enlace en directo de una partida ve sus nombres y turnos.',
    clubs: 'Clubes y avisos',
    clubsText:
      'Tu nombre y tu puesto en cada club. Con los avisos activados, la dirección de tu navegador en el servicio de notificaciones de su fabricante, hasta que los desactives.',
    backups: 'Copias de seguridad',
    backupsText: (days) =>
      days === null
        ? 'Una copia hecha para una actualización se guarda una semana. Lo que borres sigue en ella hasta entonces, y en las copias de quien gestiona este servidor.'
        : `El servidor guarda sus últimas ${days} copias diarias. Lo que borres sigue en ellas hasta que se eliminen, y en las copias de quien lo gestiona.`,
    export: 'Descargar mis datos',
    eraseAsk: {
      title: '¿Borrarte para siempre?',
      detail:
        'Desaparecen el nombre, el chat, los dispositivos, los avisos y la pertenencia a clubes de todos los que juegan en tus dispositivos, y tus sitios quedan libres. Las partidas de los demás se conservan, sin tu nombre. Se borran las partidas de tu bloc y tus reglas de la casa. No se puede deshacer.',
      yes: 'Borrarme',
    },
    erased: 'Tus datos se han borrado',
    erasedWhy:
      'Este dispositivo empieza de cero. Las copias de seguridad guardan tu nombre hasta que se eliminen.',
    eraseAll: {
      title: '¿Borrar para siempre a todos los de aquí?',
      yes: 'Borrar a todos los de aquí',
    },
    eraseOne: 'Borrar solo a una persona',
  },
  refusals: {
    limit_reached: 'No caben más personas. Quita antes a alguien de la lista.',
    not_found: 'Eso ya se ha quitado.',
  },
} satisfies typeof english
