import type english from './en.ts'

export default {
  title: 'Avisos',
  offer: '¿Quieres un aviso cuando te toque?',
  alertMe: 'Avísame',
  how: 'Ver cómo',
  notNow: 'Ahora no',
  turnedOn: 'Los avisos están activados. Puedes cerrar esta página.',
  isOff: 'Este dispositivo puede avisarte cuando te toque, aunque el juego esté cerrado.',
  isOn: 'Este dispositivo avisa cuando:',
  turnOn: 'Activar avisos',
  turnOff: 'Desactivar',
  test: 'Enviar prueba',
  kinds: {
    turn: 'Me toca',
    reminder: 'Se me acaba el tiempo',
    over: 'Termina mi partida',
    club: 'Hay mesa o noche en mi club',
    seat: 'Alguien pide mi sitio',
  },
  tested: {
    delivered:
      'Enviado. Si no aparece nada, comprueba que el dispositivo permite notificaciones y no está en No molestar.',
    gone: 'Los avisos habían dejado de funcionar en este dispositivo. Actívalos de nuevo.',
    refused: 'El aviso fue rechazado. Desactiva los avisos y vuelve a activarlos.',
    failed: 'El servidor del juego no pudo enviar el aviso. Inténtalo más tarde.',
  },
  failures: {
    unanswered: 'El navegador necesita tu permiso. Inténtalo de nuevo y elige Permitir.',
    service:
      'El navegador no pudo activar los avisos. En ventanas privadas no es posible, y algunos navegadores tienen los mensajes push desactivados en sus ajustes.',
    bad_request:
      'Este servidor no conoce el servicio push de tu navegador. Prueba con otro, o pregunta a quien lleva el servidor.',
    limit_reached: 'Este servidor no puede avisar a más dispositivos.',
  },
  help: {
    install: 'Un iPhone o un iPad solo recibe avisos si el juego está en su pantalla de inicio.',
    steps: [
      'En Safari, toca Compartir y luego Añadir a pantalla de inicio.',
      'Abre 10,000 desde la pantalla de inicio.',
      'Activa allí los avisos.',
    ],
    newcomer: 'Si allí faltan tus partidas:',
    link: 'vincúlalo como otro dispositivo',
    linkFromHere: 'vincúlalo desde esta página',
    inApp:
      'Esta página está abierta dentro de otra app, que no puede mostrar avisos. Ábrela en tu navegador, desde el menú de esa app, y activa allí los avisos.',
    insecure:
      'Los navegadores solo permiten avisos si la dirección empieza por https. Pídeselo a quien lleva este servidor. Mientras tanto, los demás pueden avisarte con un mensaje.',
    unsupported:
      'Este navegador no puede mostrar avisos. Si el juego se abrió dentro de otra app, ábrelo en Chrome, Firefox, Edge o Safari.',
    refused:
      'Los avisos están bloqueados para este sitio. Toca el símbolo junto a la dirección, permite las notificaciones y vuelve aquí.',
    ios: {
      inApp:
        'Esta página está abierta dentro de otra app, que no puede mostrar avisos. Ábrela en Safari, desde el menú de esa app. Allí verás el siguiente paso.',
      unsupported: 'Los avisos necesitan iOS 16.4 o posterior.',
      refused:
        'Los avisos están bloqueados. Permítelos en Ajustes, en Notificaciones y luego 10,000.',
    },
  },
} satisfies typeof english
