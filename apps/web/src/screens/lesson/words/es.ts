import type english from './en.ts'

export default {
  title: 'Cómo se juega',
  leave: 'Saltar',
  done: 'Así es el juego',
  holdAll: 'Esta vez, guarda todos los dados que puntúan.',
  bankNow: 'Esta vez, anota, para ver qué pasa.',
  keys: 'Teclas: del 1 al 5 guardan un dado, R tira y B anota.',
  otherRules:
    'Cada familia lo juega a su manera, también como Farkle o Zilch. Cada mesa muestra sus reglas.',
  puzzles: 'Problemas',
  play: 'Jugar',
  step: (step, of) => `Paso ${step} de ${of}`,
  steps: {
    first: {
      title: 'La meta son 10.000.',
      text: 'Puntúas con los dados y decides cuándo parar. Empieza tirando los cinco dados.',
    },
    hold: {
      title: 'Guarda lo que puntúa.',
      text: 'Un 1 vale 100, y un 5 vale 50. Toca los dos para guardarlos. Luego tira los otros tres.',
    },
    bust: {
      title: 'Eso es un fallo.',
      text: 'Ningún dado nuevo puntúa: el turno acaba y pierdes sus 150 puntos. Tira para empezar otro turno.',
    },
    triple: {
      title: 'Un trío.',
      text: 'Tres cuatros valen 400, tres cincos 500, etc. Guárdalos y sigue: hacen falta 750 en un turno para entrar en el marcador.',
    },
    hotDice: {
      title: 'Los dos puntúan.',
      text: 'Guarda los dos. Cuando todos los dados han puntuado, tienes mano llena: tira los cinco y sigue sumando.',
    },
    bank: {
      title: 'Hora de anotar.',
      text: 'Guarda los tres treses, y el turno lleva 850. Anótalos: el turno acaba y ningún fallo te los quita.',
    },
    onBoard: {
      title: 'Estás en el marcador.',
      text: 'Desde ahora puedes anotar cualquier cantidad, aunque sea poca. Tira para jugar un turno más.',
    },
    choose: {
      title: 'Ahora decides tú.',
      text: 'Guarda un 1 o los dos. Luego anota, o sigue tirando. El botón de tirar muestra el riesgo.',
    },
    again: {
      title: 'Has tenido suerte.',
      text: 'Guarda el 1 y decide otra vez. Cuantos menos dados tiras, más a menudo fallas.',
    },
  },
  end: {
    banked: {
      title: 'Bien anotado.',
      text: 'Tirar o anotar: ese es todo el juego. Se juega por turnos, y gana quien llega primero a 10.000.',
    },
    bust: {
      title: 'Una tirada de más.',
      text: 'Pierdes ese turno, pero no lo anotado. Se juega por turnos, y gana quien llega primero a 10.000.',
    },
  },
} satisfies typeof english
