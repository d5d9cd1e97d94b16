// Glossary: sculpture Figur, riddle Rätsel, to sculpt kneten, clay Knete, pawn Spielstein,
// ring Rundkurs, tile Feld, gem Edelstein, dwarf Zwerg, dragon Drache, arrow Pfeil,
// lightning token Blitz, window Blitzphase, roll-off Stechen, guess Tipp and raten, turn Zug,
// table Tisch, seat Platz, host Spielleitung, join code Zugangscode, rematch Revanche,
// clock Uhr, to withdraw löschen.
// Tipp also means a hint, so a guess that is on offer is a Rateversuch.
// A name has no known gender, so it takes no pronoun and no genitive. Where `who` may be a list,
// it isn't the subject, since the verb would have to agree.
import type { Phrases } from "../../narration/phrases";
import { intlFor } from "../intl";

const { plural } = intlFor("de");

const count = (n: number, one: string, other: string): string =>
  `${n} ${plural(n, { one, other })}`;
const sculptures = (n: number): string => count(n, "Figur", "Figuren");
const gems = (n: number): string => count(n, "Edelstein", "Edelsteine");
const tokens = (n: number): string => count(n, "Blitz", "Blitze");
const scores = (who: string, points: number, why: string, score: number): string =>
  `${who} ${points < 0 ? "verliert" : "bekommt"} ${count(Math.abs(points), "Punkt", "Punkte")} ${why} und hat jetzt ${score}.`;
const missing = (needed: number): string =>
  needed > 0
    ? ` Es ${plural(needed, { one: "fehlt noch eine Stimme", other: `fehlen noch ${needed} Stimmen` })}.`
    : "";

const CLAY = {
  red: "rote",
  yellow: "gelbe",
  blue: "blaue",
  green: "grüne",
  purple: "violette",
  orange: "orangefarbene",
};

const de: Phrases = {
  language: "de",
  space: " ",
  host: "Die Spielleitung",
  someone: "Unbekannt",
  piece: (sculptor, number) => `Figur ${number} von ${sculptor}`,
  place: ({ position, countFrom }, isSpelling) =>
    `${position}. Buchstaben${isSpelling ? " der Lautschrift" : ""}${countFrom === "end" ? " von hinten" : ""}`,
  answers: { yes: "Ja", no: "Nein", possibly: "Vielleicht", dont_know: "Weiß nicht" },

  created: "Der Tisch ist eröffnet.",
  settingsChanged: "Die Spielleitung ändert die Hausregeln.",
  bot: (name) => `${name} (ein Bot)`,
  joined: (who, color) => `${who} setzt sich dazu und nimmt die ${CLAY[color]} Knete.`,
  left: {
    left: (who) => `${who} verlässt das Spiel.`,
    removed: (who) => `${who} wird aus dem Spiel entfernt.`,
    out_of_time: (who) => `${who} ist mit dem Kneten nicht rechtzeitig fertig und scheidet aus.`,
  },
  hosts: (who) => `${who} übernimmt die Spielleitung.`,
  hostsWithoutPlaying: "Die Spielleitung, die nicht mitspielt, ist zurück.",
  hostVacant: "Wer als Nächstes kommt, übernimmt die Spielleitung.",
  joinCode: (isNeeded) =>
    isNeeded
      ? "Der Tisch hat einen neuen Zugangscode."
      : "Der Tisch braucht keinen Zugangscode mehr.",
  deckSet: (words, isRequired) =>
    `Der Tisch hat eine eigene Liste mit ${words} Wörtern${isRequired ? ", und nur diese werden geknetet" : ""}.`,
  deckRemoved: "Der Tisch hat keine eigene Wortliste mehr.",
  seatsHeld: (who) => `Reservierte Plätze: ${who}.`,
  seatsReleased: "Die Plätze sind nicht mehr reserviert.",
  consents: {
    removal: (who, about, needed) =>
      `${who} stimmt dafür, ${about} zu entfernen.${missing(needed)}`,
    recovery: (who, about, needed) =>
      `${who} stimmt dafür, den Platz von ${about} wiederherzustellen.${missing(needed)}`,
    withdrawal: (who, about, needed) =>
      `${who} stimmt dafür, die Beiträge von ${about} zu löschen.${missing(needed)}`,
  },
  recovered: (whose, holder) =>
    holder
      ? `Der Platz von ${whose} ist wiederhergestellt. ${holder} hat den neuen Link und soll ihn weitergeben.`
      : `${whose} hat sich auf allen anderen Geräten abgemeldet.`,
  away: (who) => `${who} ist abwesend. Der Tisch spielt weiter, ohne zu warten.`,
  back: (who) => `${who} ist wieder da.`,
  contentWithdrawn: "Name, Texte und Bilder einer Person werden gelöscht.",
  message: (who, text) => `${who} sagt: „${text}“`,
  rematch: (who) => `${who} wechselt zur Revanche.`,

  sculptingStarted: (each) => `Ran an die Knete! Alle kneten je ${sculptures(each)}.`,
  drafted: (who, word) => `${who} beginnt eine Figur zum Wort „${word}“.`,
  ready: (who, made) => `${who} ist mit ${sculptures(made)} fertig.`,
  mediaWithdrawn: (piece) => `Bild und Modell zu ${piece} werden gelöscht.`,
  playStarted: (who) => `${who} war zuerst fertig und fängt an.`,

  turn: (who, number) => `Zug ${number}: ${who}.`,
  rolled: (who, value) => `${who} würfelt eine ${value}.`,
  paid: (who, spent, left) =>
    `${who} zahlt ${gems(spent)} und hat ${left === 0 ? "keinen mehr" : `noch ${left}`}.`,
  landed: {
    question: (who) => `${who} landet auf dem Fragefeld.`,
    gem: (who) => `${who} landet auf einem Edelsteinfeld.`,
    dragon: (who) => `${who} begegnet dem Drachen.`,
    dwarf: (who) => `${who} besucht den Zwerg.`,
  },
  gemGained: (who, held) => `${who} greift zu und hat jetzt ${gems(held)}.`,
  asked: (who, piece, text) => `${who} fragt zu ${piece}: „${text}“`,
  answered: (who, text, answer) => `„${text}“ ${who} antwortet: ${answer}.`,
  answeredByServer: (who, text, answer) => `„${text}“ Der Server antwortet für ${who}: ${answer}.`,
  rejected: (who, text) => `„${text}“ ${who} lehnt die Frage ab.`,
  dropped: (text) => `„${text}“ bleibt unbeantwortet.`,
  letterAsked: (who, piece, place) => `${who} fragt bei ${piece} nach dem ${place}.`,
  letterIs: (value) => (value === null ? "Den gibt es nicht." : `Es ist ein „${value}“.`),
  guessed: (who, piece, word) =>
    word === null
      ? `${who} versucht, ${piece} zu erraten.`
      : `${who} tippt bei ${piece} auf „${word}“.`,
  wrong: "Falsch.",
  judged: (sculptor, who, isRight) =>
    `${sculptor} entscheidet: ${who} liegt ${isRight ? "richtig" : "falsch"}.`,
  judgedByServer: (who) => `Ohne Entscheidung wertet der Server den Tipp von ${who} als falsch.`,
  solved: (who, piece, arrow) =>
    `${who} errät ${piece} und steckt den ${arrow}. Pfeil des Spiels hinein!`,
  scored: {
    dragon: (who, points, score) => scores(who, points, "durch den Drachen", score),
    solve: (who, points, score) => scores(who, points, "für die Lösung", score),
    arrow: (who, points, score) => scores(who, points, "für die eigene Figur", score),
    unsolved: (who, points, score) => scores(who, points, "für eine noch offene Figur", score),
  },
  revealed: (piece, word) => `Die Lösung zu ${piece} lautet „${word}“.`,
  passed: (who) => `${who} passt.`,

  thrown: (who, thrown) => `${who} wirft ${tokens(thrown)}!`,
  throwWaits: "Der Wurf gilt erst in der nächsten Blitzphase.",
  declined: (who) => `${who} wirft keinen Blitz.`,
  windowOpened: "Eine Blitzphase beginnt.",
  lapsed: (who) =>
    `Die Blitzphase ist abgelaufen. Ohne ein Lebenszeichen wird auf ${who} künftig nicht mehr gewartet.`,
  rollOff: (rolls) => `Stechen: ${rolls}.`,
  tie: (who, rolls) => `${who} liegen gleichauf und würfeln noch einmal: ${rolls}.`,
  order: (names) => `Die Reihenfolge: erst ${names.join(", dann ")}.`,
  returned: (who, returned) =>
    `${who} hat nichts mehr zu erraten und bekommt ${tokens(returned)} zurück.`,

  timedOut: {
    sculptures: (who) => `Die Knetzeit ist für ${who} abgelaufen.`,
    move: (who) => `Die Zeit für ${who} ist um, also würfelt der Server.`,
    question: (who) => `Die Zeit für ${who} ist um, der Rest des Zugs verfällt.`,
    answer: (who) =>
      `Die Zeit für ${who} ist um. Für den Rest dieses Zugs lautet die Antwort „Weiß nicht“.`,
    verdict: (who) => `Die Zeit für ${who} ist um, also gilt der Tipp als falsch.`,
    letter: (who) => `Die Zeit für ${who} ist um, es gibt keinen Buchstaben.`,
    lightning_use: (who) => `Die Zeit für ${who} ist um, der Rest des Wurfs verfällt.`,
  },
  clockStopped: {
    host: "Die Spielleitung hält die Uhren an.",
    idle: "Niemand spielt, also stehen die Uhren still, bis es weitergeht.",
  },
  clockStarted: "Die Uhren laufen wieder.",
  ended: {
    goal_reached: "Das Spiel ist aus: Das Ziel ist erreicht.",
    arrows_gone: "Das Spiel ist aus: Der letzte Pfeil steckt.",
    nothing_to_solve: "Das Spiel ist aus: Es gibt nichts mehr zu erraten.",
    abandoned: "Das Spiel ist aus: Es sitzen zu wenige am Tisch.",
    event_limit: "Das Spiel ist aus: Länger darf eine Partie nicht dauern.",
    ended_by_host: "Die Spielleitung beendet das Spiel.",
  },
  endedByOperator: "Der Betreiber des Servers beendet das Spiel.",
  won: (who, isShared) => `${who} ${isShared ? "gewinnen" : "gewinnt"}!`,
  standings: (all) => `Punktestand: ${all}.`,

  waiting: {
    start(host, isCountingDown) {
      if (isCountingDown) return "Das Spiel startet von selbst.";
      return host
        ? `Wir warten darauf, dass ${host} das Spiel startet.`
        : "Wir warten auf den Spielstart.";
    },
    sculptures: (who) => `Wir warten noch auf die Figuren von ${who}.`,
    move: (who) => `${who} muss würfeln oder Edelsteine zahlen.`,
    question: (who, piece, isSecondRound) =>
      `${who} darf Fragen ${piece ? `zu ${piece} ` : ""}stellen, raten oder passen.${isSecondRound ? " Das nächste Nein beendet den Zug." : ""}`,
    answer: (who, piece, text) => `${who} muss eine Frage zu ${piece} beantworten: „${text}“`,
    verdict: (who, piece, word) =>
      `${who} muss über einen Tipp zu ${piece} entscheiden${word === null ? "." : `: „${word}“.`}`,
    letter: (who) => `${who} darf nach einem Buchstaben fragen oder passen.`,
    lightning_window: (who) => `Blitz werfen oder verzichten? Wir warten auf ${who}.`,
    lightning_use: (who, usesLeft) =>
      `${who} hat noch ${tokens(usesLeft)} einzusetzen und darf nach einem Buchstaben fragen, raten oder passen.`,
  },
};

export default de;
