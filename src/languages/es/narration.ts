// Glossary: sculpture = figura, to sculpt = modelar, clay = plastilina, lightning token = rayo,
// to throw = lanzar, window = pausa para rayos, gem = gema, dwarf = enano, dragon = dragón,
// arrow = flecha, tile = casilla, table = mesa, host = anfitrión, seat = asiento, bot = bot,
// to guess = adivinar, a guess = intento, to solve = acertar, join code = código de acceso,
// ring = tablero, riddle = adivinanza, lump = trozo, spelling = transcripción.
// Players are "tú", and no adjective agrees with a player's name.
import type { Phrases } from "../../narration/phrases";
import type { Color } from "../../protocol/pieces";
import { intlFor } from "../intl";

const { plural } = intlFor("es");

const count = (n: number, thing: string): string =>
  plural(n, { one: `${n} ${thing}`, other: `${n} ${thing}s` });
const gains = (points: number): string =>
  `${points < 0 ? "pierde" : "gana"} ${count(Math.abs(points), "punto")}`;
const stillNeeded = (needed: number): string =>
  needed > 0
    ? ` ${plural(needed, { one: "Falta", other: "Faltan" })} ${count(needed, "voto")}.`
    : "";

/** They agree with "plastilina". */
const COLORS: Record<Color, string> = {
  red: "roja",
  yellow: "amarilla",
  blue: "azul",
  green: "verde",
  purple: "morada",
  orange: "naranja",
};

const es: Phrases = {
  language: "es",
  space: " ",
  host: "El anfitrión",
  someone: "Alguien",
  piece: (sculptor, number) => `la figura ${number} de ${sculptor}`,
  place: ({ position, countFrom }, isSpelling) =>
    `la letra ${position}${countFrom === "end" ? " (desde el final)" : ""}${isSpelling ? " de la transcripción" : ""}`,
  answers: { yes: "Sí", no: "No", possibly: "Puede ser", dont_know: "No sé" },

  created: "La mesa está abierta.",
  settingsChanged: "El anfitrión cambia las reglas de la casa.",
  bot: (name) => `${name} (un bot)`,
  joined: (who, color) => `${who} se une y toma la plastilina ${COLORS[color]}.`,
  left: {
    left: (who) => `${who} deja la partida.`,
    removed: (who) => `Se expulsa a ${who} de la partida.`,
    out_of_time: (who) => `${who} no terminó de modelar a tiempo y queda fuera de la partida.`,
  },
  hosts: (who) => `${who} tiene ahora el papel de anfitrión.`,
  hostsWithoutPlaying: "Vuelve el anfitrión que no juega.",
  hostVacant: "La próxima persona que llegue tendrá el papel de anfitrión.",
  joinCode: (isNeeded) =>
    isNeeded ? "La mesa tiene un nuevo código de acceso." : "La mesa ya no pide código de acceso.",
  deckSet: (words, isRequired) =>
    `La mesa tiene su propia lista de ${count(words, "palabra")}${isRequired ? ", y solo se pueden modelar esas" : ""}.`,
  deckRemoved: "La mesa ya no tiene su propia lista de palabras.",
  seatsHeld: (who) => `Se reserva asiento para ${who}.`,
  seatsReleased: "Ya no hay asientos reservados.",
  consents: {
    removal: (who, about, needed) => `${who} vota por expulsar a ${about}.${stillNeeded(needed)}`,
    recovery: (who, about, needed) =>
      `${who} vota por recuperar el asiento de ${about}.${stillNeeded(needed)}`,
    withdrawal: (who, about, needed) =>
      `${who} vota por retirar el contenido de ${about}.${stillNeeded(needed)}`,
  },
  recovered: (whose, holder) =>
    holder
      ? `Se recupera el asiento de ${whose}. ${holder} tiene el nuevo enlace y debe entregárselo.`
      : `${whose} cierra la sesión en sus otros dispositivos.`,
  away: (who) => `${who} está ausente y la mesa sigue sin esperar.`,
  back: (who) => `${who} está de vuelta.`,
  contentWithdrawn: "Se retiran el nombre, las palabras y las imágenes de una persona.",
  message: (who, text) => `${who} dice: «${text}»`,
  rematch: (who) => `${who} se une a la revancha.`,

  sculptingStarted: (each) => `¡A modelar! Cada persona hace ${count(each, "figura")}.`,
  drafted: (who, word) => `${who} empieza una figura de «${word}».`,
  ready: (who, made) => `${who} termina de modelar y entrega ${count(made, "figura")}.`,
  mediaWithdrawn: (piece) => `Se retiran la imagen y el modelo de ${piece}.`,
  playStarted: (who) => `${who} terminó antes que nadie, así que empieza.`,

  turn: (who, number) => `Turno ${number}: ${who}.`,
  rolled: (who, value) => `${who} saca un ${value}.`,
  paid: (who, gems, left) =>
    `${who} paga ${count(gems, "gema")} y se queda ${left > 0 ? `con ${left}` : "sin ninguna"}.`,
  landed: {
    question: (who) => `${who} cae en la casilla de pregunta.`,
    gem: (who) => `${who} cae en una gema.`,
    dragon: (who) => `${who} se encuentra con el dragón.`,
    dwarf: (who) => `${who} visita al enano.`,
  },
  gemGained: (who, gems) => `${who} se la lleva y ya tiene ${count(gems, "gema")}.`,
  asked: (who, piece, text) => `${who} pregunta sobre ${piece}: «${text}»`,
  answered: (who, text, answer) => `«${text}» ${who} responde: «${answer}».`,
  answeredByServer: (who, text, answer) =>
    `«${text}» El servidor responde por ${who}: «${answer}».`,
  rejected: (who, text) => `«${text}» ${who} rechaza la pregunta.`,
  dropped: (text) => `«${text}» queda sin respuesta.`,
  letterAsked: (who, piece, place) => `${who} pide ${place} de ${piece}.`,
  letterIs: (value) => (value === null ? "No hay letra en esa posición." : `Es «${value}».`),
  guessed: (who, piece, word) =>
    word === null ? `${who} intenta adivinar ${piece}.` : `${who} cree que ${piece} es «${word}».`,
  wrong: "No acierta.",
  judged: (sculptor, who, isRight) =>
    `${sculptor} decide que ${who} ${isRight ? "acierta" : "no acierta"}.`,
  judgedByServer: (who) => `A falta de veredicto, el servidor da por fallido el intento de ${who}.`,
  solved: (who, piece, arrow) =>
    `¡${who} acierta ${piece} y clava la flecha ${arrow} de la partida!`,
  scored: {
    dragon: (who, points, score) => `${who} ${gains(points)} por el dragón y tiene ${score}.`,
    solve: (who, points, score) => `${who} ${gains(points)} por acertar y tiene ${score}.`,
    arrow: (who, points, score) => `${who} ${gains(points)} por haberla modelado y tiene ${score}.`,
    unsolved: (who, points, score) =>
      `${who} ${gains(points)} por una figura que sigue abierta y tiene ${score}.`,
  },
  revealed: (piece, word) => `La palabra de ${piece} es «${word}».`,
  passed: (who) => `${who} pasa.`,

  thrown: (who, tokens) => `¡${who} lanza ${count(tokens, "rayo")}!`,
  throwWaits: "El lanzamiento queda para la próxima pausa.",
  declined: (who) => `${who} no lanza ningún rayo.`,
  windowOpened: "Empieza una pausa para rayos.",
  lapsed: (who) =>
    `Termina la pausa. En las próximas no se esperará a ${who} hasta su siguiente jugada.`,
  rollOff: (rolls) => `El dado decide: ${rolls}.`,
  tie: (who, rolls) => `${who} empatan y vuelven a tirar el dado: ${rolls}.`,
  order: (names) => `El orden es: ${names.join(", luego ")}.`,
  returned: (who, tokens) =>
    `${who} no tiene nada que adivinar y recupera ${count(tokens, "rayo")}.`,

  timedOut: {
    sculptures: (who) => `Se acaba el tiempo de modelar para ${who}.`,
    move: (who) => `A ${who} se le acaba el tiempo, así que el servidor tira el dado.`,
    question: (who) => `A ${who} se le acaba el tiempo y pierde el resto del turno.`,
    answer: (who) =>
      `A ${who} se le acaba el tiempo: sus respuestas serán «no sé» durante el resto del turno.`,
    verdict: (who) => `A ${who} se le acaba el tiempo, así que el intento cuenta como fallo.`,
    letter: (who) => `A ${who} se le acaba el tiempo y se queda sin letra.`,
    lightning_use: (who) => `A ${who} se le acaba el tiempo y pierde el resto del lanzamiento.`,
  },
  clockStopped: {
    host: "El anfitrión detiene los relojes.",
    idle: "Nadie está jugando, así que los relojes se detienen hasta que alguien juegue.",
  },
  clockStarted: "Los relojes vuelven a ponerse en marcha.",
  ended: {
    goal_reached: "Fin de la partida: alguien llegó a la meta.",
    arrows_gone: "Fin de la partida: se clavó la última flecha.",
    nothing_to_solve: "Fin de la partida: no queda nada que adivinar.",
    abandoned: "Fin de la partida: no quedan suficientes jugadores.",
    event_limit: "Fin de la partida: se alcanzó la duración máxima permitida.",
    ended_by_host: "El anfitrión da por terminada la partida.",
  },
  endedByOperator: "Quien administra el servidor da por terminada la partida.",
  won: (who, isShared) => `¡${isShared ? "Ganan" : "Gana"} ${who}!`,
  standings: (scores) => `Puntos: ${scores}.`,

  waiting: {
    start(host, isCountingDown) {
      if (isCountingDown) return "La partida empezará sola.";
      return host
        ? `Esperando a que ${host} empiece la partida.`
        : "Esperando a que empiece la partida.";
    },
    sculptures: (who) => `Faltan las figuras de ${who}.`,
    move: (who) => `A ${who} le toca tirar el dado o gastar gemas.`,
    question: (who, piece, isSecondRound) =>
      `${who} puede preguntar${piece ? ` sobre ${piece}` : ""}, adivinar o pasar.${isSecondRound ? " El próximo «no» termina el turno." : ""}`,
    answer: (who, piece, text) => `A ${who} le toca responder sobre ${piece}: «${text}»`,
    verdict: (who, piece, word) =>
      `A ${who} le toca juzgar un intento de adivinar ${piece}${word === null ? "." : `: «${word}».`}`,
    letter: (who) => `${who} puede pedir una letra o pasar.`,
    lightning_window: (who) => `Pausa para rayos: falta la decisión de ${who}.`,
    lightning_use: (who, usesLeft) =>
      `${who} tiene ${count(usesLeft, "rayo")} por usar y puede pedir una letra, adivinar o pasar.`,
  },
};

export default es;
