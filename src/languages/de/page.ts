import type { Page } from "../en/page";
import { intlFor } from "../intl";

const { plural } = intlFor("de");

const sculptures = (n: number): string => plural(n, { one: `${n} Figur`, other: `${n} Figuren` });

const page: Page = {
  shared: {
    away: {
      host: (name) => `${name} ist abwesend, also dürft ihr selbst Bots holen und starten.`,
      lobby: (name) => `${name} ist abwesend und behält den Platz.`,
      sculpting: (name) =>
        `${name} ist abwesend. Sobald alle Anwesenden fertig sind, bleiben höchstens noch zwei Minuten.`,
      playing: (name) => `${name} ist abwesend und hat nur fünf Sekunden pro Entscheidung.`,
    },
    clock: {
      left: "Restzeit",
      stopped: "Uhren stehen",
      stop: "Uhren anhalten",
      start: "Uhren starten",
    },
    dialog: {
      close: "Schließen",
    },
    fieldProblem: {
      about: (label, problem) => `${label}: ${problem}`,
    },
    header: {
      title: "Barbarossa",
      language: "Sprache",
      noLanguage:
        "Die Sprache ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu.",
    },
    howToPlay: {
      title: "So geht’s",
      intro:
        "Knetet Rätsel: nicht zu leicht, nicht zu schwer. Dann zieht ihr reihum über den Rundkurs, per Würfel oder gegen Edelsteine, und erratet die Figuren der anderen.",
      question: "Stell Ja-Nein-Fragen bis zum zweiten Nein. Vorher darfst du einmal geheim raten.",
      dwarf: "Der Zwerg flüstert dir einen Buchstaben eines Wortes zu.",
      gem: "Nimm einen Edelstein. Für jeden, den du zahlst, ziehst du ein Feld vor.",
      dragon: "Der Drache schenkt allen anderen einen Punkt.",
      lightning:
        "Mit einem Blitz darfst du außer der Reihe einen Buchstaben holen oder raten, nur nicht, während jemand Fragen stellt. Werfen mehrere, entscheidet der Würfel, wer zuerst darf.",
      arrow:
        "Wer richtig rät, punktet und steckt einen Pfeil in die Knete. Wer die Figur geknetet hat, bekommt dafür zur Mitte der Partie Punkte; frühe und späte Pfeile kosten welche. Erreiche das Ziel oder lieg vorn, wenn die Pfeile ausgehen.",
    },
    names: {
      piece: (name, n) => `${name} #${n}`,
    },
    notice: {
      dismiss: "OK",
    },
    playerTag: {
      you: "du",
      bot: "Bot",
      away: "abwesend",
      offline: "offline",
      left: "raus",
    },
    problems: {
      offline: "Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch mal.",
      too_big: "Das ist zu lang. Bitte kürze es.",
      invalid_request: "Das ist leer oder enthält weder Buchstaben noch Ziffern.",
      token_replaced: "Dein Platz hat einen neuen Link. In diesem Browser schaust du jetzt nur zu.",
      join_code_required: "Der Zugangscode fehlt oder ist falsch. Frag jemanden am Tisch danach.",
      chat_disabled: "Die Spielleitung hat den Chat ausgeschaltet.",
      message_limit_reached: "Von deinem Platz aus kannst du keine Nachrichten mehr senden.",
      window_too_short: "Die Blitzphase lässt sich nur verlängern.",
      network_barred:
        "Jemand aus deinem Netzwerk wurde von diesem Tisch entfernt. Such dir einen anderen.",
      player_still_seated: "Vor Spielende geht das nur bei Leuten, die nicht mehr dabei sind.",
      not_host: "Das darf nur die Spielleitung.",
      unauthorized: "Der Platz in diesem Browser gilt nicht mehr. Zuschauen kannst du trotzdem.",
      seat_removed: "Du spielst nicht mehr mit. Zuschauen kannst du trotzdem.",
      create_secret_required: "Ein neues Spiel kann nur erstellen, wer das Server-Passwort kennt.",
      game_not_found: "Zu dieser ID gibt es kein Spiel. Prüfe sie; alte Spiele werden gelöscht.",
      no_game_id:
        "Darin steht keine vollständige Spiel-ID. Eine ID besteht aus 10 Buchstaben und Ziffern.",
      several_game_ids: "Darin steht mehr als eine Spiel-ID. Lass nur eine stehen.",
      game_started: "Das Spiel hat schon begonnen. Zuschauen kannst du trotzdem.",
      game_finished: "Das Spiel ist aus.",
      game_full: "Alle Plätze sind besetzt.",
      name_taken: "Ein Name am Tisch sieht genauso aus. Wähle einen anderen.",
      color_taken: "Diese Farbe hat sich gerade jemand geschnappt. Wähle eine andere.",
      too_many_players: "Dafür sitzen schon zu viele am Tisch.",
      edit_limit_reached: "Das wurde zu oft geändert. Spiel damit weiter, wie es ist.",
      not_sculpting: "Die Knetzeit ist vorbei.",
      too_many_sculptures: "Du hast schon alle Figuren. Verwirf eine, um Platz zu schaffen.",
      sculpture_incomplete: "Bei einer Figur gibt es nichts zu sehen. Ändere oder verwirf sie.",
      word_not_dealt:
        "An diesem Tisch knetest du Wörter der Spielleitung. Wähle eines, das du bekommen hast.",
      invalid_clay: "Es ist nichts mehr zu sehen. Setz einen Klumpen an oder entferne eine Mulde.",
      media_budget_spent:
        "In diesem Spiel ist kein Platz für weitere Bilder. Beschreib die Figur in Worten.",
      stale_decision: "Das Spiel war schon weiter, als das ankam. Schau noch mal hin.",
      lightning_locked: "Gesperrt, solange jemand anderes Fragen stellt.",
      not_enough_lightning: "Du hast keine Blitze mehr.",
      no_target: "Für dich gibt es nichts mehr zu erraten.",
      file_too_large: "Die Datei ist zu groß für diesen Server.",
      rate_limited: "Zu viel auf einmal. Warte kurz und versuch es noch mal.",
      too_many_streams: "Bei diesem Spiel können nicht noch mehr Leute zuschauen.",
      stream_replaced: "Dein Platz ist in zu vielen Fenstern offen. Schließ eins und lade neu.",
      unavailable: "Der Server hat gerade Probleme. Versuch es gleich noch mal.",
    },
    roster: {
      host: "Leitung",
      ready: "✓ fertig",
      sculpting: "knetet …",
      leave: "Gehen",
      remove: "Entfernen",
      vote: "Rauswählen",
      sureToLeave: "Dieses Spiel endgültig verlassen?",
      sureToRemove: (name) => `${name} endgültig aus diesem Spiel entfernen?`,
      sureWithoutCode: (name) =>
        `${name} entfernen? Ohne Zugangscode kann die Person wiederkommen.`,
      mayReturn: "Wer entfernt wurde, kann wiederkommen, solange der Tisch keinen Zugangscode hat.",
      drawCode: "Zugangscode erzeugen",
      sureToVote: (name) =>
        `Dafür stimmen, ${name} endgültig zu entfernen? Alle sehen deine Stimme, und alle anderen müssen zustimmen.`,
      endsGame: "Dann wärt ihr zu wenige. Das Spiel endet also für alle, und niemand gewinnt.",
      votes: (names) => `Fürs Entfernen: ${names}`,
    },
    script: {
      reload: "Neu laden",
    },
    sculptureView: {
      turn: "Zum Drehen ziehen oder die Pfeiltasten nutzen",
      unseen: "Ein 3D-Modell, das dieser Browser nicht anzeigen kann",
      withdrawn: "Dieses Bild wurde gelöscht",
      arrows: (n) => `Pfeile: ${n}`,
    },
    shareLink: {
      qr: (label) => `${label}, als QR-Code`,
      local:
        "Diese Adresse funktioniert nur auf diesem Computer. Für Handys musst du das Spiel in deinem Netzwerk bereitstellen.",
      copy: "Kopieren",
      copied: "Kopiert",
    },
    unsavedSeat:
      "Dieser Browser kann deinen Platz nicht speichern, beim Neuladen geht er verloren. Kopiere im Menü den Link zum Platz.",
    whereabouts: {
      movedOn: "in der Revanche",
      gone: "weg",
    },
  },

  home: {
    example: {
      clay: "Eine Kuppel aus Knete auf einem Stiel",
      talk: [
        ["Kann man es essen?", "Nein."],
        ["Hilft es bei Regen?", "Ja."],
        ["Ein Regenschirm!", "+5"],
      ],
    },
    findForm: {
      invited: "Eingeladen?",
      id: "Spiel-ID oder Link",
      about:
        "Die ID besteht aus 10 Buchstaben und Ziffern. Hat der Tisch auch einen Zugangscode, gibst du ihn danach ein.",
      find: "Spiel finden",
      elsewhere: (server) => `Dieser Link gehört zu ${server}. Öffne ihn direkt im Browser.`,
    },
    home: {
      tagline: "Rätsel kneten, Rätsel knacken.",
      pitch: "Knete geheime Wörter und errate die der anderen mit Ja-Nein-Fragen.",
      practise: "Mit Bots üben",
      newcomer: "Knetgenie",
      people: "Mit anderen spielen",
      count: "Für 3 bis 6 Personen. Seid ihr weniger, holt Bots dazu.",
      name: "Dein Name",
      secret: "Server-Passwort",
      make: "Spiel erstellen",
      match: "Sofort spielen",
      which:
        "Erstelle ein Spiel, um deine Leute einzuladen. „Sofort spielen“ setzt dich zu denen, die gerade da sind, und Bots füllen die Lücken.",
      host: "Leiten, ohne mitzuspielen",
      credit: "Eine inoffizielle Umsetzung des Spiels von Klaus Teuber.",
      api: "Eigenen Client schreiben",
    },
    openTables: {
      title: "Offene Tische",
      none: "Gerade ist kein deutschsprachiger Tisch offen. „Sofort spielen“ eröffnet einen.",
      unknown: "Die offenen Tische lassen sich gerade nicht anzeigen.",
      secret: "Für die offenen Tische brauchst du das Server-Passwort.",
      hosted: (name) => `Tisch von ${name}`,
      unhosted: "Ein Tisch für alle",
      seats: (taken, all) => `${taken} von ${all} Plätzen besetzt`,
      soon: "startet gleich",
    },
    ownGames: {
      title: "Deine Spiele",
      older: "Ältere Spiele zeigen",
      unknown: "Gerade nicht erreichbar",
      gone: "Spiel oder Platz gibt es nicht mehr",
      lobby: "Noch nicht gestartet",
      yours: "Du bist dran",
      lightning: "Blitz werfen?",
      theirs: (names) => `Warten auf ${names}`,
      underway: "Läuft",
      finished: "Beendet",
      invited: "Beendet. Auf zur Revanche!",
      replayed: "Beendet, mit Revanche",
    },
  },

  lobby: {
    admission: {
      list: "Tisch öffentlich anzeigen",
      listed: "Auch Fremde finden ihn auf der Startseite und können mitspielen.",
      hidden: "Ein Tisch mit Zugangscode wird nie öffentlich angezeigt.",
      code: "Zugangscode verlangen",
      coded: "Mit der Spiel-ID allein kann man dann nur zuschauen.",
      redraw: "Neuen Code erzeugen",
      isListed: "Dieser Tisch steht auf der Startseite, also können alle mitspielen.",
      needsCode: "Zum Mitspielen brauchst du auch einen Code. Alle am Tisch kennen ihn.",
    },
    assistantInvitation: {
      title: "KI-Assistenten einladen",
      connect: "Füge in den Einstellungen deines Assistenten diesen Konnektor (MCP-Server) hinzu:",
      address: "Adresse des Konnektors",
      ask: "Dann schreib ihm:",
      message: "Nachricht an deinen Assistenten",
      request: (link) => `Tritt meinem Barbarossa-Spiel bei und spiel bis zum Ende mit: ${link}`,
    },
    dropped: {
      why: "Diese Seite war eine Weile geschlossen oder offline, deshalb wurde dein Platz freigegeben: Bei „Sofort spielen“ wartet der Tisch nicht auf Abwesende.",
      again: "Neuen Tisch suchen",
    },
    heldSeats: {
      until: (time) => `Platz reserviert bis ${time}`,
      take: "Reservierten Platz einnehmen",
    },
    houseRules: {
      title: "Hausregeln",
      more: "Weitere Regeln",
      seeded: "Die Würfelergebnisse stehen fest: Alle können sie vorhersehen.",
    },
    invitation: {
      title: "Leute einladen",
      id: "Spiel-ID",
      code: "Zugangscode",
      both: "Die ID führt zum Spiel, der Code zu einem Platz. Im Link steckt beides.",
      link: "Link zu diesem Spiel",
      watch: "Ansicht für einen gemeinsamen Bildschirm öffnen",
    },
    joinForm: {
      title: "Nimm Platz",
      name: "Dein Name",
      clay: "Deine Knete",
      code: "Zugangscode",
      aboutCode: "Das ist nicht die Spiel-ID. Den Code können dir alle am Tisch sagen.",
      join: "Mitspielen",
      colors: {
        red: "Rot",
        yellow: "Gelb",
        blue: "Blau",
        green: "Grün",
        purple: "Violett",
        orange: "Orange",
      },
    },
    lobby: {
      players: (taken, seats) => `Am Tisch: ${taken}/${seats}`,
      addBot: "Bot dazuholen",
      full: "Alle Plätze sind besetzt, du kannst nur zuschauen.",
    },
    pace: {
      title: "Tempo",
      names: { live: "Live", relaxed: "Gemütlich", correspondence: "Fernpartie" },
      about: {
        live: "Alle sind jetzt da, und die Uhren halten das Spiel in Gang.",
        relaxed: "Lass dir für jede Entscheidung so viel Zeit, wie du willst.",
        correspondence: "Spielt über Tage hinweg. Die Startseite zeigt, wann du dran bist.",
      },
    },
    rules: {
      maxPlayers: { label: "Plätze", about: "Zu viert spielt es sich am besten." },
      goal: { label: "Punkte zum Sieg", about: "Mit weniger Punkten wird das Spiel kürzer." },
      sculptSeconds: {
        label: "Knetzeit",
        about: "Wer bis dahin zu wenige Figuren hat, scheidet aus.",
        words: { 0: "Unbegrenzt" },
      },
      decisionSeconds: {
        label: "Bedenkzeit",
        about: "Danach würfelt oder passt das Spiel für dich oder sagt „Weiß nicht“.",
        words: { 0: "Unbegrenzt" },
      },
      lightningWindowSeconds: {
        label: "Blitzphase",
        about:
          "Mit einem Blitz rätst du außer der Reihe. Würfe in dieser Zeit gelten als gleichzeitig.",
        words: { 0: "Keine" },
      },
      windowAfterLetter: {
        label: "Nach einem Buchstaben",
        about: "Ob das Spiel auf Blitze wartet, wenn der Zwerg einen Buchstaben verraten hat.",
        words: { true: "Warten", false: "Weiter" },
      },
      lightningLock: {
        label: "Blitzsperre",
        about: "Wann niemand dazwischenfunken darf, während jemand Fragen stellt.",
        words: { whole_question: "Alle Fragen", second_round: "Ab dem 1. Nein" },
      },
      judging: {
        label: "Knapp daneben",
        about: "Ob Synonyme und Schreibfehler zählen können. Es entscheidet, wer geknetet hat.",
        words: { sculptor: "Nach Ermessen", automatic: "Immer falsch" },
      },
      exactAccents: {
        label: "Umlaute und Akzente",
        about: "Ob „Bär“ und „Bar“ als verschiedene Wörter gelten.",
        words: { false: "Dürfen fehlen", true: "Müssen stimmen" },
      },
      unsolvedPenalty: {
        label: "Ungelöste Rätsel",
        about:
          "Mit Punktabzug verlierst du am Ende 5 Punkte für jede deiner Figuren, die niemand erraten hat, und 2, wenn es nur eine Person geschafft hat.",
        words: { false: "Kein Abzug", true: "Punktabzug" },
      },
      chat: {
        label: "Chat",
        about: "Wer zuschaut, kann mitlesen.",
        words: { true: "An", false: "Aus" },
      },
      seatRecovery: {
        label: "Verlorene Plätze",
        about:
          "Zwei andere Personen (keine Bots) können für Abwesende einen neuen Link erstellen. Er zeigt deren geheime Wörter.",
        words: { true: "Wiederherstellbar", false: "Bleiben verloren" },
      },
      startSeconds: {
        label: "Automatisch starten",
        about: "Ein Countdown, sobald genug Leute da sind. Ein voller Tisch startet sofort.",
        words: { 0: "Nie" },
      },
      fillWithBots: {
        label: "Zu wenige am Tisch",
        about: "Ob Bots einspringen, wenn dieser Countdown endet.",
        words: { false: "Weiter warten", true: "Bots holen" },
      },
    },
    start: {
      start: "Spiel starten",
      startWithout: "Trotzdem starten",
      startsIn: (clock) => `Das Spiel startet in ${clock}`,
      bots: "Seid ihr bis dahin zu wenige, springen Bots ein.",
      needHeld: "Warten auf die Leute aus dem letzten Spiel …",
      needMore: "Warten auf weitere Leute. Es braucht mindestens drei.",
      needHost: "Warten, bis die Spielleitung startet …",
      matched: "Dieser Tisch hat keine Spielleitung. Das Spiel startet von selbst.",
    },
  },

  deck: {
    summary: {
      title: "Eigene Wörter",
      offer: "Spielt mit einer eigenen Liste, etwa mit den Vokabeln einer Schulklasse.",
      open: "Wortliste",
      remove: "Liste entfernen",
      size: (shown) => `An diesem Tisch gilt die Liste der Spielleitung mit ${shown} Wörtern.`,
      required: "Alle bekommen geheim ein paar davon und kneten nur diese.",
      optional: "Alle bekommen geheim ein paar davon, als Ideen.",
      bots: "Bots können die Wörter der Spielleitung nicht erraten und kneten ihre eigenen.",
    },
    editor: {
      paste: "Füge deine Liste ein",
      forms:
        "Ein Wort pro Zeile, durch Kommas getrennt oder aus einer Tabelle. Dieser Browser merkt sich die Liste.",
      long: "Diese Liste ist zu lang, um sie hier zu bearbeiten.",
      clear: "Leeren",
      file: "Oder wähle eine Datei",
      required: "Nur diese Wörter dürfen geknetet werden",
      use: "Diese Wörter verwenden",
      unreadable: {
        document:
          "Das ist eine Datei aus einem Tabellen- oder Textprogramm. Kopiere die Wörter und füge sie hier ein, oder speichere die Datei als „CSV UTF-8“.",
        encoding:
          "Das ist kein Text in UTF-8. Speichere die Datei als „CSV UTF-8“ oder als UTF-8-Text, oder füge die Wörter hier ein.",
        json: "Das beginnt wie JSON, enthält aber einen Fehler. Prüfe die Kommas und Klammern.",
        quote: (line) =>
          `In Zeile ${line} steht ein Anführungszeichen an der falschen Stelle. Entferne es.`,
      },
    },
    layout: {
      running: "Neues Wort in jeder Zelle und nach jedem Komma",
      first: "Die Wörter beginnen bei",
      column: (n) => `Spalte ${n}`,
      roles: {
        word: "Wort",
        aliases: "Auch richtig",
        spelling: "Lautschrift",
        unused: "Ignorieren",
      },
      about:
        "Der Zwerg nimmt die Buchstaben aus der Lautschrift. Wähle für Übersetzungen „Ignorieren“.",
      forms: "Was bei einem Wort nach einem Semikolon steht, ist auch richtig",
    },
    preview: {
      count: (shown, n) => plural(n, { one: `${shown} Wort`, other: `${shown} Wörter` }),
      tooFew: (shown) => `Eine Liste braucht mindestens ${shown} verschiedene Wörter.`,
      tooMany: (shown) => `Eine Liste darf höchstens ${shown} Wörter haben.`,
      tooLarge: "Diese Liste ist zu groß. Nimm nur einen Teil davon.",
      more: (shown) => `… und noch ${shown}`,
      skipped: "Als Überschriften ausgelassen",
      duplicates: (shown) => `Doppelt, nur einmal gezählt: ${shown}`,
      faulty: (shown) => `Fehlerhaft und ausgelassen: ${shown}`,
      line: (n) => `Zeile ${n}`,
      entry: (n) => `Eintrag ${n}`,
      faults: {
        noWord: "enthält kein Wort",
        noLetter: "enthält weder Buchstaben noch Ziffern",
        tooLong: "ist zu lang",
        tooManyAliases: "hat zu viele weitere Lösungen",
        garbled: "enthält ein unlesbares Zeichen",
      },
    },
    share: {
      dealt: "Deine Wörter aus der Liste der Spielleitung",
      choose: "Wähle zuerst eines deiner Wörter.",
    },
    lesson: {
      ahead: (names, count) =>
        plural(count, { one: `${names} lag vorn`, other: `${names} lagen vorn` }),
      aliases: (words) => `Auch richtig: ${words}`,
      print: "Wörter drucken",
    },
  },

  studio: {
    checks: {
      noClay: "Es ist keine Knete mehr da. Setz zuerst einen Klumpen an.",
      noPhoto: "Wähle zuerst ein Foto aus.",
      noDescription: "Beschreib zuerst die Form.",
      named: (word) =>
        `Alle lesen deine Beschreibung, und darin steht „${word}“. Trotzdem abgeben?`,
      otherPhoto: (was, word) =>
        `Du hast dieses Foto für „${was}“ ausgewählt. Als „${word}“ abgeben?`,
    },
    clay: {
      loading: "Die Knete wird weich geknetet …",
      failed:
        "Die Knete ließ sich nicht laden. Lade die Seite neu oder wähle „Foto“ oder „In Worten“.",
    },
    clockBar: {
      owing: (n) => `Gib rechtzeitig noch ${sculptures(n)} ab, sonst bist du raus.`,
      hurry: (n) =>
        `Beeil dich! Noch ${sculptures(n)}, sonst bist du raus. „In Worten“ geht am schnellsten.`,
      enough: "Ist die Zeit um, kommen sie so ins Spiel.",
      others: "Wer am Ende zu wenige Figuren hat, scheidet aus.",
    },
    photoPicker: {
      choose: "Ein Foto von echter Knete",
      yours: "Dein Foto",
      unreadable:
        "Dieser Browser kann die Datei nicht als Bild lesen. Versuch es mit JPEG oder PNG.",
    },
    shelf: {
      rework: "Ändern",
      bare: "Noch nichts zu sehen",
      discard: "Verwerfen",
      sure: "Diese Figur verwerfen?",
    },
    studio: {
      making: (n, of) => `Figur ${n} von ${of}`,
      reworking: "Figur ändern",
      made: "Zufrieden damit?",
      ready: "Ich bin fertig",
      first: "Wer zuerst fertig ist, fängt an.",
      waiting: "Es wird noch geknetet …",
      yours: "Deine Figuren",
      players: "Am Tisch",
    },
    wordPicker: {
      word: "Dein geheimes Wort",
      advice:
        "Nicht zu leicht, nicht zu schwer: Ein gutes Rätsel wird zur Mitte der Partie gelöst.",
      noSpelling:
        "Ohne Lautschrift gibt der Zwerg ganze Schriftzeichen preis, und schon eines kann dein Wort verraten. Trag unter „Weitere Optionen“ Kana, Zhuyin oder Pinyin ein.",
      ideas: "Ideen",
      others: "Andere Ideen",
      more: "Weitere Optionen",
      aliases: "Auch richtig (mit Kommas trennen)",
      spelling: "Buchstaben aus dieser Lautschrift nehmen",
      bringBack: (word) => `Deine Optionen für „${word}“ übernehmen`,
      description: "Die Form in Worten, für alle, die sie nicht sehen können",
    },
    workbench: {
      media: { clay: "Knete", photo: "Foto", words: "In Worten" },
      description: "Beschreib die Form, ohne das Wort zu nennen",
      keep: "Figur abgeben",
      keepChanges: "Änderungen abgeben",
      cancel: "Lassen, wie sie war",
      slow: "Der Server antwortet nicht. Mach ruhig weiter, die Seite versucht es von selbst erneut.",
      keeping: "Wird abgegeben …",
      cutShort: "Diese Figur ist noch nicht abgegeben. Gib sie noch einmal ab.",
    },
  },

  clay: {
    editor: {
      tips: {
        add: "Tippe, um einen Klumpen anzusetzen, oder zieh einen aus der Knete heraus.",
        roll: "Zeichne Henkel, Rüssel oder Ring in einem Strich. Zum Drehen wähle ein anderes Werkzeug.",
        move: "Zieh an einem Klumpen, um ihn zu verschieben.",
        stretch: "Zieh einen Klumpen in die Länge oder drück ihn vom Rand her zusammen.",
        carve: "Tippe für eine Mulde oder zieh eine Rille.",
      },
      turn: "Zieh zum Drehen am Hintergrund: Diese Ansicht wird das Bild.",
      full: (most) => `Alle ${most} Klumpen sind verbraucht. Entferne erst einen.`,
      frozen:
        "Dieser Browser zeichnet die Knete nicht mehr. Du kannst die Figur trotzdem abgeben oder die Seite neu laden.",
      viewport: "Deine Knete",
      held: (n, of) => `Klumpen ${n} von ${of}`,
      keys: "Enter setzt einen Klumpen an, die Pfeiltasten verschieben ihn, Umschalt + Pfeiltasten dehnen ihn oder verlängern eine Rolle, + und − ändern die Größe. N wählt den nächsten Klumpen, T dreht die Figur, Entf entfernt, Strg + Z macht rückgängig.",
    },
    lumpButtons: {
      size: "Größe",
      flatten: "Plätten",
      remove: "Löschen",
      undo: "Zurück",
      redo: "Vor",
      more: "Mehr",
    },
    moreButtons: {
      forms: { ball: "Kugel", block: "Klotz", cylinder: "Zylinder", cone: "Kegel" },
      left: "Links drehen",
      right: "Rechts drehen",
      duplicate: "Kopieren",
      mirror: "Spiegeln",
      startOver: "Von vorn",
    },
    toolbar: {
      tools: {
        add: "Ansetzen",
        roll: "Rollen",
        move: "Schieben",
        stretch: "Dehnen",
        carve: "Kerben",
      },
      zoomIn: "Vergrößern",
      zoomOut: "Verkleinern",
      reset: "Ansicht zurücksetzen",
    },
  },

  table: {
    actForms: {
      question: "Eine Ja-Nein-Frage",
      ask: (title) => `Fragen zu ${title}`,
      guess: "Dein geheimer Tipp",
      makeGuess: (title) => `Raten bei ${title}`,
      take: (title) => `Holen von ${title}`,
      position: "Buchstabe",
      spelled: "Laut Nr.",
      from: "Gezählt",
      start: "von vorn",
      end: "von hinten",
    },
    clues: {
      questions: "Fragen",
      none: "Noch hat niemand gefragt.",
      secrets: "Geheime Hinweise",
      noLetter: "keiner",
      status: { pending: "…", rejected: "Nicht erlaubt", dropped: "Keine Antwort" },
      outcomes: { right: "Richtig", wrong: "Falsch", pending: "…" },
    },
    decision: {
      title: "Deine Entscheidung",
      move: "Zieh deinen Spielstein",
    },
    gallery: {
      title: "Figuren",
    },
    ideas: {
      title: "Ideen für Fragen",
      short: "Ideen",
      choose: "Frage auswählen",
      onlyThese: "An diesem Tisch verstehen Bots nur diese Fragen.",
      filter: "Frage suchen",
      noMatch: "Das kommt in keiner Frage vor. Versuch weniger Buchstaben oder ein anderes Wort.",
    },
    inquiry: {
      choose: (title) => `${title} wählen`,
      instead: (title) => `Lieber ${title} wählen`,
      acts: { askQuestion: "Frage", askLetter: "Buchstabe", makeGuess: "Raten" },
      pass: "Passen",
      lookFirst: "Sieh dir die Figuren an und wähle dann eine.",
      notThis: "Diese kannst du nicht wählen. Sieh dir eine andere an.",
      tied: (title) => `Bis zum Nein bleibst du bei ${title}.`,
    },
    lastQuestion: {
      title: "Die letzte Frage",
      asked: (name, title) => `${name} fragte zu ${title}`,
    },
    lightningBar: {
      title: "Blitze",
      throw: "Blitz werfen",
      ready: "Wurf vormerken",
      cancel: "Nicht werfen",
      decline: "Jetzt nicht",
      count: "Anzahl der Blitze",
      open: (left) => `Sofort Buchstaben holen oder raten (noch ${left})`,
      idle: "Hier steht, wer einen Blitz wirft.",
      readied: "Dein Blitz fliegt gleich nach den Fragen.",
    },
    prompt: {
      yourGo: "Du bist dran!",
      look: (title) => `${title} ansehen`,
      window: "Blitzphase! Alle dürfen werfen",
      lastRound: "Noch ein Nein beendet den Zug.",
      yours: {
        move: "Würfle oder zahl Edelsteine.",
        question: "Frag oder rate.",
        letter: "Hol dir einen Buchstaben.",
        lightning_use: "Buchstabe oder raten?",
        answer: "Antworte ehrlich.",
        verdict: "Stimmt dieser Tipp?",
      },
      theirs: {
        move: (name) => `${name} zieht`,
        question: (name) => `${name} stellt Fragen`,
        letter: (name) => `${name} ist beim Zwerg`,
        lightning_use: (name) => `${name} nutzt einen Blitz`,
        answer: (name) => `${name} antwortet`,
        verdict: (name) => `${name} prüft einen Tipp`,
      },
    },
    reply: {
      asks: (name, word) => `${name} fragt zu deiner Figur „${word}“:`,
      guesses: (name, word) => `${name} tippt bei deiner Figur „${word}“ auf:`,
      reject: "Nicht erlaubt: Frage zum Wort selbst",
      right: "Das zählt",
      wrong: "Falsch",
    },
    ring: {
      title: "Der Rundkurs",
      roll: "Würfeln",
      purse: "Deine Edelsteine",
      price: (tile, gems) =>
        `${tile}: ${gems} ${plural(gems, { one: "Edelstein", other: "Edelsteine" })} zahlen`,
    },
    scores: {
      title: "Punktestand",
      arrows: "Pfeile",
      gems: "Edelsteine",
      lightning: "Blitze",
      points: "Punkte",
      goal: (goal) => `Ziel: ${goal}`,
      next: (points, left) => `Noch ${left}; der nächste bringt ${points} fürs Kneten.`,
    },
    spotlight: {
      worth: (points) => `Bringt ${points}`,
      closed: "Erledigt",
      solvedBy: (names) => `Erraten von ${names}`,
    },
    story: {
      title: "Was bisher geschah",
    },
    tabs: {
      title: "Bereiche des Tisches",
      spotlight: "Hinweise",
      ring: "Rundkurs",
      scores: "Punkte",
      story: "Verlauf",
    },
    answers: {
      yes: "Ja",
      no: "Nein",
      possibly: "Vielleicht",
      dont_know: "Weiß nicht",
    },
    tiles: {
      question: "Frage",
      gem: "Edelstein",
      dragon: "Drache",
      dwarf: "Zwerg",
    },
    terms: {
      place: (n, isFromEnd, isSpelled) =>
        `${n}. ${isSpelled ? "Laut" : "Buchstabe"}${isFromEnd ? " von hinten" : ""}`,
    },
    throwing: {
      lost: "Der Server hat auf deinen Wurf nicht geantwortet. Der Wurf wird nicht erneut gesendet.",
    },
    throws: {
      thrown: "Geworfene Blitze",
    },
  },

  tips: {
    sculpt:
      "Wähle ein geheimes Wort und knete es. Die anderen sollen raten: Mach ein Rätsel, kein Abbild.",
    move: "Würfle oder zahl einen Edelstein pro Schritt, um dein Feld zu wählen. Steuere das „?“ an.",
    question:
      "Stell Ja-Nein-Fragen zu einer Figur. Rate vor dem zweiten Nein, sonst ist die Chance weg.",
    letter: "Der Zwerg verrät dir einen Buchstaben eines Wortes. Andere Ratende sehen ihn nicht.",
    answer: "Jetzt geht es um deine Figur. Antworte ehrlich: Das zweite Nein beendet den Zug.",
    verdict: "Dieser Tipp ist nicht genau dein Wort. Du entscheidest, ob dasselbe gemeint ist.",
    lightning_window:
      "Mit einem Blitz holst du außer der Reihe einen Buchstaben oder rätst. Du hast drei pro Partie.",
    lightning_use:
      "Pro Blitz gibt es einen Buchstaben oder einen Rateversuch. Falsch raten kostet keine Punkte.",
    gem: "Hier gibt es einen Edelstein. Zahl damit, statt zu würfeln, und lande, wo du willst.",
    dragon: "Wer auf einem Drachen landet, schenkt allen anderen einen Punkt.",
    arrow:
      "Erraten! Die erste Lösung bringt 5 Punkte, die zweite 3. Kneten punktet nur zur Mitte der Partie.",
  },

  game: {
    screen: {
      loading: "Der Tisch wird gesucht …",
      deleted: "Dieses Spiel wurde gelöscht.",
      noStudio: "Die Knetwerkstatt ließ sich nicht laden.",
      home: "Zur Startseite",
    },
    adjustments: {
      when: "Änderungen gelten ab der nächsten Entscheidung. Die Blitzphase lässt sich nur verlängern.",
    },
    alerts: {
      title: "Barbarossa",
      allow: "Ton und Benachrichtigung, wenn dieser Tab im Hintergrund ist",
      mute: "Ton aus",
      yourGo: "Du bist dran!",
      sculpt: "Ran an die Knete!",
      lightning: "Blitz werfen?",
    },
    announcements: {
      youHost: "Du hast jetzt die Spielleitung.",
      tooLate: "Dieses Spiel hat ohne dich begonnen, du kannst nur zuschauen.",
      gone: {
        left: "Du spielst nicht mehr mit: Du hast das Spiel verlassen.",
        removed: "Du spielst nicht mehr mit: Die Spielleitung hat dich entfernt.",
        out_of_time: "Du spielst nicht mehr mit: Die Knetzeit ist abgelaufen.",
      },
      votedOut: "Du spielst nicht mehr mit: Die anderen haben dich rausgewählt.",
    },
    catchUp: {
      title: "Während du weg warst",
      timedOut: (count) =>
        plural(count, {
          one: "Deine Zeit ist einmal abgelaufen.",
          other: `Deine Zeit ist ${count}-mal abgelaufen.`,
        }),
      solved: (count) =>
        plural(count, {
          one: "Deine Figuren haben einen Pfeil abbekommen.",
          other: `Deine Figuren haben ${count} Pfeile abbekommen.`,
        }),
      scored: (points) => `Dein Punktestand hat sich um ${points} geändert.`,
      toYou: "Bei dir",
      toOthers: "Am Tisch",
      dismiss: "OK",
    },
    chat: {
      messages: "Nachrichten",
      message: "Deine Nachricht",
      send: "Senden",
      host: "Spielleitung",
      none: "Noch keine Nachrichten. Alle können mitlesen, auch wer nur zuschaut.",
      unread: "ungelesen",
      unsent: "nicht gesendet",
    },
    chatTitle: "Chat",
    frame: {
      menu: "Menü",
      sending: "Wird gesendet …",
      offline: "Verbindung verloren. Neuer Versuch …",
    },
    hostTools: {
      title: "Spielleitung",
      end: "Spiel beenden",
      sureToEnd:
        "Das Spiel jetzt für alle beenden? Niemand gewinnt, und alle Wörter werden aufgedeckt.",
      delete: "Spiel löschen",
      sureToDelete:
        "Dieses Spiel samt Figuren für alle löschen? Das lässt sich nicht rückgängig machen.",
      withdrawals: "Ein Bild löschen",
      withdraw: (title) => `Bild ${title} löschen`,
      sureToWithdraw: (title) =>
        `Bild und Modell von ${title} endgültig löschen? Das Rätsel bleibt im Spiel.`,
    },
    moderation: {
      title: "Beiträge ausblenden oder löschen",
      about:
        "Ausblenden verbirgt Name, Chat und Figuren einer Person nur auf diesem Bildschirm und lässt sich rückgängig machen. Löschen entfernt ihre Dateien und Texte für alle.",
      hide: "Ausblenden",
      show: "Einblenden",
      withdraw: "Löschen",
      vote: "Fürs Löschen stimmen",
      votes: (names) => `Fürs Löschen: ${names}`,
      sure: (name) =>
        `Name, Bilder und Texte von ${name} für alle löschen? Das lässt sich nicht rückgängig machen.`,
      allAgree: "Alle sehen deine Stimme, und alle anderen müssen zustimmen.",
    },
    reporting: {
      title: "Person melden",
      about:
        "Das erfährt nur der Betreiber des Servers, niemand am Tisch. Pro Person zählt nur deine erste Meldung.",
      whom: "Person",
      reason: "Was ist passiert? (optional)",
      report: "Melden",
      sent: "Der Betreiber des Servers hat deine Meldung erhalten.",
    },
    ruleChanges: {
      change: (rule, was, is) => `${rule}: ${is} (vorher: ${was}).`,
    },
  },

  ending: {
    carryOver: {
      play: "Stattdessen mit Bots spielen",
      about: "Deine Figuren nimmst du mit.",
    },
    ending: {
      wins: (names, count) =>
        plural(count, { one: `${names} gewinnt!`, other: `${names} gewinnen!` }),
      over: "Das Spiel ist aus",
      points: (shown, score) => plural(score, { one: `${shown} Punkt`, other: `${shown} Punkte` }),
      penalty: (points) => `inklusive ${points} für ungelöste Rätsel`,
      penalties: (floor) =>
        `Laut Hausregeln kostet jede eigene Figur ohne Pfeil 5 Punkte und jede mit nur einem Pfeil 2. Niemand fällt unter ${floor}.`,
      reasons: {
        goal_reached: "Das Ziel ist erreicht.",
        arrows_gone: "Der letzte Pfeil steckt.",
        nothing_to_solve: "Es gibt nichts mehr zu erraten.",
        abandoned: "Es saßen zu wenige am Tisch.",
        event_limit: "Länger darf eine Partie nicht dauern.",
        ended_by_host: "Die Spielleitung hat das Spiel beendet.",
        ended_by_operator: "Der Betreiber des Servers hat das Spiel beendet.",
      },
    },
    rematch: {
      rematch: "Revanche spielen",
      join: "Auf zur Revanche",
      back: "Zurück zur Revanche",
      watch: "Bei der Revanche zuschauen",
      begun: "Die Revanche hat ohne dich begonnen.",
      over: "Auch die Revanche ist vorbei.",
      follows: "Diese Ansicht wechselt spätestens in einer Minute zur Revanche.",
    },
    reveal: {
      title: "Die Auflösung",
      unsolved: "Von niemandem erraten",
      solvedBy: (names) => `Erraten von ${names}`,
      takenFor: (words) => `Gehalten für: ${words}`,
    },
  },

  seat: {
    otherDevice: {
      title: "Auf einem anderen Gerät weiterspielen",
      warning:
        "Behalte diesen Link für dich. Wer ihn öffnet, spielt in deinem Namen und sieht deine Wörter.",
      link: "Link zu deinem Platz",
      signOut: "Andere Geräte abmelden",
      sure: "Alle anderen Geräte abmelden? Der Link oben und alle älteren funktionieren dann nicht mehr.",
      signedOut: "Nur noch dieser Browser hat deinen Platz. Ältere Links funktionieren nicht mehr.",
    },
    recoverSeat: {
      title: "Verlorenen Platz wiederherstellen",
      how: "Hat jemand das Gerät verloren, können zwei andere am Tisch oder eine Spielleitung, die nicht mitspielt, einen neuen Link erstellen. Das alte Gerät wird abgemeldet, und alle erfahren davon.",
      nobody: "Alle anderen sind verbunden.",
      recover: (name) => `Platz von ${name} wiederherstellen`,
      agreed: (names, name) =>
        `Den Platz von ${name} wiederherstellen? Dafür: ${names}. Es fehlt noch eine Stimme.`,
      inUse: (name) => `${name} war gerade eben noch da. Versuch es in einer Minute noch mal.`,
      handOn: (name) => `Gib diesen Link nur an ${name} weiter. Er zeigt die geheimen Wörter.`,
      link: (name) => `Link zum Platz von ${name}`,
      again: (name) =>
        `Von vorn anfangen? Dein Link für ${name} funktioniert nicht mehr, sobald es einen neuen gibt.`,
      lost: "Platz verloren? Bitte die anderen, „Verlorenen Platz wiederherstellen“ zu wählen, und öffne den Link, den sie bekommen.",
    },
    seatLink: {
      outdated: "Dieser Link zu einem Platz funktioniert nicht mehr.",
      replace:
        "Dieser Browser hat schon einen anderen Platz in diesem Spiel. Willst du ihn für den aus dem Link aufgeben?",
    },
    signOut: {
      signOut: "Von diesem Spiel abmelden",
      sure: "Soll dieser Browser deinen Platz vergessen? Du kannst das Spiel über seinen Link weiter ansehen, von hier aus aber weder chatten noch zur Revanche wechseln.",
    },
  },

  push: {
    controls: {
      offer: "Willst du benachrichtigt werden, wenn du dran bist, auch bei geschlossener Seite?",
      accept: "Ja, gern",
      how: "Zeig mir, wie",
      decline: "Nein, danke",
      close: "Schließen",
      allow: "Zu diesem Spiel auch bei geschlossener Seite benachrichtigen",
      blocked:
        "Benachrichtigungen sind blockiert. Erlaube sie für diese Website in den Browser-Einstellungen.",
      failed:
        "Dieser Browser empfängt bei geschlossener Seite keine Benachrichtigungen. Versuch es später oder nimm einen anderen.",
    },
    homeScreen: {
      why: "iPhone und iPad benachrichtigen dich nur über eine App auf dem Home-Bildschirm, und diese App braucht deinen Platz.",
      copy: "Kopiere diesen Link und behalte ihn für dich: Wer ihn öffnet, spielt in deinem Namen.",
      link: "Link zu deinem Platz",
      add: "Tippe im Browser auf „Teilen“ und dann auf „Zum Home-Bildschirm“.",
      paste: "Öffne Barbarossa von dort und füge den Link unter „Eingeladen?“ ein.",
      allow: "Schalte im Menü des Spiels die Benachrichtigungen ein.",
    },
  },

  session: {
    masking: {
      withdrawn: "[gelöscht]",
      hidden: "[ausgeblendet]",
      player: (n) => `[Person ${n}]`,
    },
  },
};

export default page;
