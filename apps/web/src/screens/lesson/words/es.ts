import { formats } from '../../../i18n/language.ts'
import type english from './en.ts'

const { num } = formats('es')

export default {
  title: 'Cómo se juega',
  leave: 'Saltar',
  done: 'Así es el juego',
  keepAll: 'Esta vez, guarda todos los dados que puntúan.',
  now: {
    roll: 'Esta vez, sigue tirando, para ver qué puede pasar.',
    bank: 'Esta vez, anota, para ver qué pasa.',
  },
  keys: (dice) => `Teclas: del 1 al ${dice} guardan un dado, R tira y B anota.`,
  play: 'Jugar',
  step: (step, of) => `Paso ${step} de ${of}`,
  steps: {
    first: ({ dice, target }) => ({
      title: `La meta son ${num(target)}.`,
      text: `Puntúas con los dados y decides cuándo parar. Empieza tirando los ${dice} dados.`,
    }),
    keep: () => ({
      title: 'Guarda lo que puntúa.',
      text: 'Un 1 vale 100, y un 5 vale 50. Toca los dos para guardarlos. Luego tira los demás.',
    }),
    bust: ({ bust }) => ({
      title: bust,
      text: 'Ningún dado nuevo puntúa: el turno acaba y pierdes sus 150 puntos. Tira para empezar otro turno.',
    }),
    triple: () => ({
      title: 'Un trío.',
      text: 'Tres cuatros valen 400, tres cincos 500, etc. Aquí no puntúa nada más, así que ya están guardados. Sigue tirando.',
    }),
    hotDice: ({ dice }) => ({
      title: 'Todos puntúan.',
      text: `Guárdalos. Cuando todos los dados han puntuado, tienes mano llena: tira los ${dice} y sigue sumando.`,
    }),
    more: () => ({
      title: 'Todavía no.',
      text: 'Estas reglas no dejan anotar aquí, y el botón dice por qué. Guarda lo que puntúa y sigue tirando.',
    }),
    bank: ({ hand }) => ({
      title: 'Hora de anotar.',
      text: `Con estos dados, el turno lleva ${num(hand)}. Anótalos: el turno acaba y ningún fallo te los quita.`,
    }),
    banked: ({ score }) => ({
      title: `Tienes ${num(score)}.`,
      text: 'Esos puntos ya son tuyos. En una partida le tocaría al siguiente. Tira para jugar un turno más.',
    }),
    choose: () => ({
      title: 'Ahora decides tú.',
      text: 'Guarda un 1 o los dos. Luego anota, o sigue tirando. El botón de tirar muestra el riesgo.',
    }),
    again: () => ({
      title: 'Has tenido suerte.',
      text: 'Decide otra vez. Cuantos menos dados tiras, más a menudo fallas.',
    }),
  },
  end: {
    banked: ({ target }) => ({
      title: 'Bien anotado.',
      text: `Tirar o anotar: ese es todo el juego. Se juega por turnos, hasta ${num(target)}.`,
    }),
    bust: ({ target }) => ({
      title: 'Una tirada de más.',
      text: `Pierdes ese turno, pero no lo anotado. Se juega por turnos, hasta ${num(target)}.`,
    }),
  },
} satisfies typeof english
