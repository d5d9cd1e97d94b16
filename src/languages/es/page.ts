/** The page in Spanish. The English catalogue explains each text, and `narration.ts` has the terms. */

import type { Page } from "../en/page";
import { intlFor } from "../intl";

const { plural } = intlFor("es");

const figures = (n: number): string => plural(n, { one: `${n} figura`, other: `${n} figuras` });

const page: Page = {
  shared: {
    away: {
      host: (name) => `${name} está ausente, así que cualquiera puede añadir bots y empezar.`,
      lobby: (name) => `${name} está ausente, pero conserva su asiento.`,
      sculpting: (name) =>
        `${name} está ausente. Cuando terminen los presentes, tendrá dos minutos más como máximo.`,
      playing: (name) => `${name} está ausente, así que solo tiene cinco segundos por decisión.`,
    },
    clock: {
      left: "Tiempo restante",
      stopped: "Tiempo detenido",
      stop: "Detener relojes",
      start: "Reanudar relojes",
    },
    dialog: {
      close: "Cerrar",
    },
    fieldProblem: {
      about: (label, problem) => `${label}: ${problem}`,
    },
    header: {
      title: "Barbarossa",
      language: "Idioma",
      noLanguage: "No se pudo cargar ese idioma. Revisa tu conexión y recarga la página.",
    },
    howToPlay: {
      title: "Cómo se juega",
      intro:
        "Modela adivinanzas de plastilina: ni muy fáciles ni muy difíciles. Luego recorre el tablero por turnos, con el dado o pagando gemas, y acierta las de los demás.",
      question:
        "Haz preguntas de sí o no hasta recibir el segundo «no». Antes de eso tienes un intento para adivinar, en secreto.",
      dwarf: "El enano te susurra una letra de una palabra.",
      gem: "Te llevas una gema. Cada una sirve para avanzar una casilla.",
      dragon: "El dragón da un punto a todos los demás.",
      lightning:
        "Con un rayo interrumpes para pedir una letra o adivinar, salvo mientras alguien pregunta. Si lanzan varias personas, el dado decide quién va primero.",
      arrow:
        "Al acertar, sumas puntos y clavas una flecha en la figura. Quien la modeló suma con las flechas de mitad de partida y resta con las primeras y las últimas. Gana quien llegue a la meta o vaya en cabeza cuando se acaben las flechas.",
    },
    names: {
      piece: (name, n) => `${name} n.º ${n}`,
    },
    notice: {
      dismiss: "Aceptar",
    },
    playerTag: {
      you: "tú",
      bot: "bot",
      away: "ausente",
      offline: "sin conexión",
      left: "salió",
    },
    problems: {
      offline: "No se puede conectar con el servidor. Revisa tu conexión y vuelve a intentarlo.",
      too_big: "Es demasiado largo. Acórtalo.",
      invalid_request: "Está en blanco, o no tiene ninguna letra ni número.",
      token_replaced:
        "Tu asiento tiene un enlace nuevo, así que desde este navegador solo puedes mirar.",
      join_code_required:
        "Falta el código de acceso o es incorrecto. Pídeselo a alguien de la mesa.",
      chat_disabled: "El anfitrión desactivó el chat.",
      message_limit_reached: "Ya no se pueden enviar más mensajes desde tu asiento.",
      window_too_short: "La pausa para rayos solo se puede alargar.",
      network_barred: "En esta mesa expulsaron a alguien de tu misma red. Busca otra mesa.",
      player_still_seated: "Mientras dure la partida, eso solo se puede hacer con quien ya se fue.",
      not_host: "Solo el anfitrión puede hacer eso.",
      unauthorized: "El asiento de este navegador ya no es válido. Puedes seguir mirando.",
      seat_removed: "Ya no estás en esta partida. Puedes seguir mirando.",
      create_secret_required: "Para crear una partida hace falta la contraseña de este servidor.",
      game_not_found:
        "No hay ninguna partida con este ID. Revísalo; las partidas antiguas se borran.",
      no_game_id:
        "Eso no contiene un ID de partida completo. Un ID tiene 10 caracteres, entre letras y números.",
      several_game_ids: "Eso contiene más de un ID de partida. Deja solo uno.",
      game_started: "Esa partida ya empezó, pero puedes mirar.",
      game_finished: "La partida ya terminó.",
      game_full: "Todos los asientos están ocupados.",
      name_taken: "Ya hay alguien con ese nombre o uno casi igual. Elige otro.",
      color_taken: "Alguien acaba de quedarse con ese color. Elige otro.",
      too_many_players: "No puede haber menos asientos que jugadores.",
      edit_limit_reached: "Eso ya se cambió demasiadas veces. Sigue jugando tal como está.",
      not_sculpting: "Ya no se puede modelar.",
      too_many_sculptures: "Ya tienes todas tus figuras. Descarta una para hacer otra.",
      sculpture_incomplete: "Hay una figura sin nada que mostrar. Retócala o descártala.",
      word_not_dealt:
        "En esta mesa se modelan las palabras del anfitrión. Elige una de las que te tocaron.",
      invalid_clay: "No queda nada a la vista. Añade un trozo o quita un hueco.",
      media_budget_spent: "En esta partida no caben más imágenes. Describe tu figura con palabras.",
      stale_decision: "La partida avanzó antes de que llegara tu jugada. Mira cómo está ahora.",
      lightning_locked: "Los rayos están bloqueados mientras otra persona pregunta.",
      not_enough_lightning: "No te quedan rayos.",
      no_target: "No te queda nada que adivinar.",
      file_too_large: "Ese archivo es demasiado grande para este servidor.",
      rate_limited: "Demasiadas acciones seguidas. Espera un momento y vuelve a intentarlo.",
      too_many_streams: "Esta partida no admite más espectadores.",
      stream_replaced:
        "Tu asiento está abierto en demasiados lugares. Cierra uno y recarga la página.",
      unavailable: "El servidor tiene problemas. Vuelve a intentarlo en un momento.",
    },
    roster: {
      host: "anfitrión",
      ready: "✓ terminó",
      sculpting: "modelando…",
      leave: "Salir",
      remove: "Expulsar",
      vote: "Votar expulsión",
      sureToLeave: "¿Quieres dejar esta partida definitivamente?",
      sureToRemove: (name) => `¿Expulsar a ${name} de esta partida definitivamente?`,
      sureWithoutCode: (name) =>
        `¿Expulsar a ${name}? Sin un código de acceso, podrá volver a unirse.`,
      mayReturn:
        "La persona que expulsaste puede volver a unirse, salvo que la mesa tenga código de acceso.",
      drawCode: "Generar un código de acceso",
      sureToVote: (name) =>
        `¿Votar por expulsar a ${name} definitivamente? Todos verán tu voto, y el resto debe estar de acuerdo.`,
      endsGame:
        "No quedarían suficientes jugadores, así que la partida terminará para todos y nadie ganará.",
      votes: (names) => `Votos para expulsar: ${names}`,
    },
    script: {
      reload: "Recargar",
    },
    sculptureView: {
      turn: "Arrastra o usa las teclas de dirección para girarla",
      unseen: "Un modelo 3D que este navegador no puede mostrar",
      withdrawn: "Esta imagen se retiró",
      arrows: (n) => `Flechas: ${n}`,
    },
    shareLink: {
      qr: (label) => `${label}, en código QR`,
      local:
        "Esta dirección solo funciona en este equipo. Para jugar desde teléfonos, abre el servidor a tu red.",
      copy: "Copiar",
      copied: "Copiado",
    },
    unsavedSeat:
      "Este navegador no puede guardar tu asiento: si recargas, lo pierdes. Copia su enlace desde el Menú.",
    whereabouts: {
      movedOn: "en la revancha",
      gone: "se fue",
    },
  },

  home: {
    example: {
      clay: "Una cúpula de plastilina sobre un tallo",
      talk: [
        ["¿Se puede comer?", "No."],
        ["¿Es para días de lluvia?", "Sí."],
        ["¡Un paraguas!", "+5"],
      ],
    },
    findForm: {
      invited: "¿Tienes una invitación?",
      id: "ID o enlace de la partida",
      about:
        "El ID tiene 10 caracteres, entre letras y números. Si la mesa tiene además un código de acceso, se te pedirá después.",
      find: "Buscar la partida",
      elsewhere: (server) => `Ese enlace es de ${server}. Ábrelo directamente en tu navegador.`,
    },
    home: {
      tagline: "Modela una adivinanza. Acierta antes que nadie.",
      pitch:
        "Modela palabras secretas en plastilina y adivina las de los demás con preguntas de sí o no.",
      practise: "Practicar con bots",
      newcomer: "Artista",
      people: "Jugar con gente",
      count: "Juegan de 3 a 6 personas. Si falta gente, añade bots.",
      name: "Tu nombre",
      secret: "Contraseña del servidor",
      make: "Crear partida",
      match: "Partida rápida",
      which:
        "Crea una partida para invitar a tus amigos. En una partida rápida juegas con quien esté en línea, y los bots completan la mesa.",
      host: "Organizar sin jugar",
      credit: "Una versión no oficial del juego de Klaus Teuber.",
      api: "Programa tu propio cliente",
    },
    openTables: {
      title: "Mesas abiertas",
      none: "Ahora no hay mesas abiertas en español. Con «Partida rápida» abres una.",
      unknown: "Ahora no se pueden mostrar las mesas abiertas.",
      secret: "Para ver las mesas abiertas hace falta la contraseña del servidor.",
      hosted: (name) => `Mesa de ${name}`,
      unhosted: "Una mesa para quien quiera",
      seats: (taken, all) => `${taken} de ${all} asientos ocupados`,
      soon: "empieza pronto",
    },
    ownGames: {
      title: "Tus partidas",
      older: "Ver partidas anteriores",
      unknown: "No responde por ahora",
      gone: "La partida o el asiento ya no existe",
      lobby: "Sin empezar",
      yours: "Te toca",
      lightning: "¿Lanzas un rayo?",
      theirs: (names) => `Esperando a ${names}`,
      underway: "En curso",
      finished: "Terminada",
      invited: "Terminada. ¡Únete a la revancha!",
      replayed: "Terminada, con revancha",
    },
  },

  lobby: {
    admission: {
      list: "Publicar esta mesa",
      listed: "Cualquiera podrá verla en la página de inicio y unirse.",
      hidden: "Una mesa con código de acceso nunca se publica.",
      code: "Pedir un código de acceso",
      coded: "Así, el ID de la partida solo sirve para mirar.",
      redraw: "Generar otro código",
      isListed: "Esta mesa aparece en la página de inicio, así que cualquiera puede unirse.",
      needsCode: "Para unirte también necesitas un código. Pídeselo a alguien de la mesa.",
    },
    assistantInvitation: {
      title: "Invitar a un asistente de IA",
      connect: "En la configuración de tu asistente, añade este conector (un servidor MCP):",
      address: "Dirección del conector",
      ask: "Luego dile:",
      message: "Mensaje para tu asistente",
      request: (link) => `Únete a mi partida de Barbarossa y juega hasta el final: ${link}`,
    },
    dropped: {
      why: "Esta página estuvo un rato cerrada o sin conexión, así que tu asiento quedó libre: en una partida rápida no se espera a quien se ausenta.",
      again: "Buscar otra mesa",
    },
    heldSeats: {
      until: (time) => `asiento reservado (vence: ${time})`,
      take: "Ocupar tu asiento reservado",
    },
    houseRules: {
      title: "Reglas de la casa",
      more: "Más reglas",
      seeded: "El dado está prefijado: cualquiera puede prever lo que saldrá.",
    },
    invitation: {
      title: "Invita a tus amigos",
      id: "ID de partida",
      code: "Código de acceso",
      both: "Con el ID se encuentra la partida, y con el código se consigue asiento. El enlace incluye ambos.",
      link: "Enlace a esta partida",
      watch: "Abrir una vista para pantalla compartida",
    },
    joinForm: {
      title: "Toma asiento",
      name: "Tu nombre",
      clay: "Tu plastilina",
      code: "Código de acceso",
      aboutCode: "No es el ID de la partida. Cualquiera de la mesa puede darte el código.",
      join: "Unirme",
      colors: {
        red: "Rojo",
        yellow: "Amarillo",
        blue: "Azul",
        green: "Verde",
        purple: "Morado",
        orange: "Naranja",
      },
    },
    lobby: {
      players: (taken, seats) => `Jugadores ${taken}/${seats}`,
      addBot: "Añadir un bot",
      full: "Todos los asientos están ocupados, así que solo puedes mirar.",
    },
    pace: {
      title: "Ritmo",
      names: { live: "En vivo", relaxed: "Sin prisa", correspondence: "Por días" },
      about: {
        live: "Todos están aquí ahora, y el reloj hace que la partida avance.",
        relaxed: "Tómate el tiempo que quieras para cada decisión.",
        correspondence:
          "La partida dura varios días. La página de inicio te muestra cuándo te toca.",
      },
    },
    rules: {
      maxPlayers: { label: "Asientos", about: "Lo ideal son cuatro jugadores." },
      goal: { label: "Puntos para ganar", about: "Con menos puntos, la partida es más corta." },
      sculptSeconds: {
        label: "Tiempo para modelar",
        about: "Quien no tenga todas sus figuras a tiempo queda fuera de la partida.",
        words: { 0: "Sin límite" },
      },
      decisionSeconds: {
        label: "Tiempo para decidir",
        about: "Si se acaba, el juego tira el dado, pasa o responde «no sé» por ti.",
        words: { 0: "Sin límite" },
      },
      lightningWindowSeconds: {
        label: "Pausa para rayos",
        about:
          "Un rayo te deja adivinar fuera de turno. Los que se lanzan en este tiempo cuentan como empate.",
        words: { 0: "Sin pausa" },
      },
      windowAfterLetter: {
        label: "Tras una letra",
        about: "Indica si hay pausa para rayos cuando el enano da una letra.",
        words: { true: "Esperar", false: "Seguir" },
      },
      lightningLock: {
        label: "Bloqueo de rayos",
        about: "Cuándo no se puede interrumpir a quien está preguntando.",
        words: { whole_question: "Al preguntar", second_round: "Tras un «no»" },
      },
      judging: {
        label: "Casi aciertos",
        about: "Qué pasa con un intento que es un sinónimo o está mal escrito.",
        words: { sculptor: "Juzga quien modeló", automatic: "No valen" },
      },
      exactAccents: {
        label: "Tildes",
        about: "Indica si «papá» y «papa», o «peña» y «pena», son palabras distintas.",
        words: { false: "Opcionales", true: "Obligatorias" },
      },
      unsolvedPenalty: {
        label: "Figuras sin acertar",
        about:
          "Si restan, al final pierdes 5 puntos por cada figura tuya que nadie acertó, y 2 si solo la acertó una persona.",
        words: { false: "No restan", true: "Restan puntos" },
      },
      chat: {
        label: "Chat",
        about: "Los espectadores también pueden leerlo.",
        words: { true: "Sí", false: "No" },
      },
      seatRecovery: {
        label: "Asientos perdidos",
        about:
          "Otras dos personas, no bots, pueden crear un enlace nuevo para alguien ausente. Ese enlace muestra sus palabras.",
        words: { true: "Recuperables", false: "No recuperables" },
      },
      startSeconds: {
        label: "Inicio automático",
        about:
          "La cuenta regresiva arranca cuando hay suficientes jugadores. Con la mesa llena, se empieza de inmediato.",
        words: { 0: "Nunca" },
      },
      fillWithBots: {
        label: "Si faltan jugadores",
        about: "Indica si los bots completan la mesa al terminar esa cuenta regresiva.",
        words: { false: "Esperar gente", true: "Añadir bots" },
      },
    },
    start: {
      start: "Empezar la partida",
      startWithout: "Empezar sin esperar",
      startsIn: (clock) => `La partida empieza en ${clock}`,
      bots: "Si para entonces falta gente, se unirán bots.",
      needHeld: "Esperando a los jugadores de la partida anterior…",
      needMore: "Esperando a más jugadores. Hacen falta al menos tres.",
      needHost: "Esperando a que el anfitrión empiece…",
      matched: "Esta mesa no tiene anfitrión. La partida empieza sola.",
    },
  },

  deck: {
    summary: {
      title: "Tus propias palabras",
      offer: "Juega con tu propia lista: por ejemplo, el vocabulario de una clase.",
      open: "Lista de palabras",
      remove: "Quitar la lista",
      size: (shown) => `Esta mesa usa la lista del anfitrión, de ${shown} palabras.`,
      required: "Cada persona recibe algunas en secreto y solo puede modelar esas.",
      optional: "Cada persona recibe algunas en secreto, como ideas.",
      bots: "Los bots no saben adivinar las palabras del anfitrión, y modelan las suyas propias.",
    },
    editor: {
      paste: "Pega tu lista",
      forms:
        "Una palabra por línea, palabras separadas por comas o celdas de una hoja de cálculo. La lista se guarda en este navegador.",
      long: "Esta lista es demasiado larga para editarla aquí.",
      clear: "Vaciar",
      file: "O elige un archivo",
      required: "Es obligatorio modelar estas palabras",
      use: "Usar estas palabras",
      unreadable: {
        document:
          "Ese archivo tiene formato de hoja de cálculo o de documento. Copia sus palabras y pégalas aquí, o guárdalo como «CSV UTF-8».",
        encoding:
          "Eso no es texto en UTF-8. Guárdalo como «CSV UTF-8» o como texto UTF-8, o pega aquí sus palabras.",
        json: "Parece JSON, pero tiene un error. Revisa las comas, los corchetes y las llaves.",
        quote: (line) => `Hay unas comillas fuera de lugar en la línea ${line}. Quítalas.`,
      },
    },
    layout: {
      running: "Cada celda o coma separa una palabra distinta",
      first: "Las palabras empiezan en",
      column: (n) => `Columna ${n}`,
      roles: {
        word: "Palabra",
        aliases: "También valen",
        spelling: "Transcripción",
        unused: "No se usa",
      },
      about:
        "El enano da las letras de la transcripción. Si hay una traducción, márcala como «No se usa».",
      forms: "También vale lo que sigue a un punto y coma en una palabra",
    },
    preview: {
      count: (shown, n) => plural(n, { one: `${shown} palabra`, other: `${shown} palabras` }),
      tooFew: (shown) => `La lista necesita al menos ${shown} palabras distintas.`,
      tooMany: (shown) => `La lista puede tener ${shown} palabras como máximo.`,
      tooLarge: "Esa lista es demasiado grande. Usa solo una parte.",
      more: (shown) => `… y ${shown} más`,
      skipped: "Omitidas por ser títulos",
      duplicates: (shown) => `Repetidas, que cuentan una sola vez: ${shown}`,
      faulty: (shown) => `Omitidas por errores: ${shown}`,
      line: (n) => `Línea ${n}`,
      entry: (n) => `Entrada ${n}`,
      faults: {
        noWord: "no tiene palabra",
        noLetter: "no tiene letras ni números",
        tooLong: "es demasiado larga",
        tooManyAliases: "tiene demasiadas respuestas alternativas",
        garbled: "tiene un carácter ilegible",
      },
    },
    share: {
      dealt: "Tus palabras de la lista del anfitrión",
      choose: "Elige primero una de tus palabras.",
    },
    lesson: {
      ahead: (names, count) =>
        plural(count, { one: `${names} iba ganando`, other: `${names} iban ganando` }),
      aliases: (words) => `También valen: ${words}`,
      print: "Imprimir las palabras",
    },
  },

  studio: {
    checks: {
      noClay: "No queda plastilina. Añade primero un trozo.",
      noPhoto: "Elige primero una foto.",
      noDescription: "Describe primero su forma.",
      named: (word) =>
        `Todos leerán tu descripción, y en ella aparece «${word}». ¿Guardarla de todos modos?`,
      otherPhoto: (was, word) => `Elegiste esta foto para «${was}». ¿Guardarla como «${word}»?`,
    },
    clay: {
      loading: "Amasando la plastilina…",
      failed: "No se pudo cargar la plastilina. Recarga la página, o usa una foto o un texto.",
    },
    clockBar: {
      owing: (n) => `Guarda ${figures(n)} más a tiempo o quedarás fuera.`,
      hurry: (n) => `¡Rápido! Guarda ${n} más o quedarás fuera. Con «Texto» tardas menos.`,
      enough: "Al llegar a 0:00, se entregan tal como estén.",
      others: "Al llegar a 0:00, queda fuera quien no tenga todas sus figuras.",
    },
    photoPicker: {
      choose: "Una foto de plastilina de verdad",
      yours: "Tu foto",
      unreadable:
        "Este navegador no puede leer ese archivo como imagen. Prueba con un JPEG o un PNG.",
    },
    shelf: {
      rework: "Retocar",
      bare: "Aún no hay nada que ver",
      discard: "Descartar",
      sure: "¿Descartar esta figura?",
    },
    studio: {
      making: (n, of) => `Figura ${n} de ${of}`,
      reworking: "Retocando",
      made: "¿Te gustan así?",
      ready: "Ya terminé",
      first: "Quien termina primero empieza la partida.",
      waiting: "Esperando a que terminen de modelar…",
      yours: "Tus figuras",
      players: "Jugadores",
    },
    wordPicker: {
      word: "Tu palabra secreta",
      advice: "Ni muy fácil ni muy difícil: la mejor adivinanza se acierta a mitad de partida.",
      noSpelling:
        "Sin una transcripción, el enano da caracteres enteros, y uno solo puede delatar tu palabra. Añade su kana, zhuyin o pinyin en «Más opciones».",
      ideas: "Ideas",
      others: "Otras ideas",
      more: "Más opciones",
      aliases: "También valen (separadas por comas)",
      spelling: "Dar las letras de esta transcripción",
      bringBack: (word) => `Usar las opciones que escribiste para «${word}»`,
      description: "Su forma, descrita para quien no pueda verla",
    },
    workbench: {
      media: { clay: "Plastilina", photo: "Foto", words: "Texto" },
      description: "Describe su forma sin decir qué es",
      keep: "Guardar esta figura",
      keepChanges: "Guardar los cambios",
      cancel: "Dejarla como estaba",
      slow: "El servidor no responde. Puedes seguir modelando mientras la página lo reintenta.",
      keeping: "Guardando…",
      cutShort: "Esta aún no está guardada. Toca «Guardar» para terminar.",
    },
  },

  clay: {
    editor: {
      tips: {
        add: "Toca para añadir un trozo, o arrastra para que brote de la figura.",
        roll: "Dibuja un asa, una cola o un aro de un solo trazo. Para girar la figura, elige otra herramienta.",
        move: "Arrastra un trozo para moverlo.",
        stretch: "Estira un trozo para alargarlo, o empuja su borde para achatarlo.",
        carve: "Toca para hacer un hueco, o arrastra para abrir un surco.",
      },
      turn: "Arrastra el fondo para girar la figura: así la verán.",
      full: (most) => `Ya usaste los ${most} trozos. Quita uno para añadir otro.`,
      frozen:
        "Este navegador dejó de dibujar la plastilina. Aún puedes guardar la figura, o recargar la página.",
      viewport: "Tu plastilina",
      held: (n, of) => `Trozo ${n} de ${of}`,
      keys: "Enter añade un trozo, las teclas de dirección lo mueven, con Mayús lo estiran o prolongan un rollo, y + y − cambian su tamaño. N pasa al trozo siguiente, T gira la figura, Supr quita el trozo y Ctrl + Z deshace.",
    },
    lumpButtons: {
      size: "Tamaño",
      flatten: "Aplanar",
      remove: "Quitar",
      undo: "Deshacer",
      redo: "Rehacer",
      more: "Más opciones",
    },
    moreButtons: {
      forms: { ball: "Bola", block: "Bloque", cylinder: "Cilindro", cone: "Cono" },
      left: "Girar trozo a la izq.",
      right: "Girar trozo a la der.",
      duplicate: "Duplicar",
      mirror: "Reflejar",
      startOver: "Reiniciar",
    },
    toolbar: {
      tools: { add: "Añadir", roll: "Rollo", move: "Mover", stretch: "Estirar", carve: "Ahuecar" },
      zoomIn: "Acercar",
      zoomOut: "Alejar",
      reset: "Restablecer vista",
    },
  },

  table: {
    actForms: {
      question: "Tu pregunta",
      ask: (title) => `Preguntar por ${title}`,
      guess: "Tu intento secreto",
      makeGuess: (title) => `Adivinar ${title}`,
      take: (title) => `Pedir: ${title}`,
      position: "Letra n.º",
      spelled: "Sonido n.º",
      from: "Cómo se cuenta",
      start: "desde el inicio",
      end: "desde el final",
    },
    clues: {
      questions: "Preguntas",
      none: "Todavía no hay preguntas.",
      secrets: "Pistas secretas",
      noLetter: "no hay",
      status: { pending: "…", rejected: "No vale", dropped: "Sin respuesta" },
      outcomes: { right: "Acierto", wrong: "Fallo", pending: "…" },
    },
    decision: {
      title: "Tu decisión",
      move: "Mueve tu peón",
    },
    gallery: {
      title: "Figuras",
    },
    ideas: {
      title: "Ideas de preguntas",
      short: "Ideas",
      choose: "Elige una pregunta",
      onlyThese: "En esta mesa, los bots solo entienden estas preguntas.",
      filter: "Buscar una pregunta",
      noMatch: "Ninguna pregunta contiene eso. Prueba con menos letras o con otra palabra.",
    },
    inquiry: {
      choose: (title) => `Elegir ${title}`,
      instead: (title) => `Cambiar a ${title}`,
      acts: { askQuestion: "Pregunta", askLetter: "Letra", makeGuess: "Adivinar" },
      pass: "Pasar",
      lookFirst: "Mira las figuras que quieras y luego elige una.",
      notThis: "No puedes elegir esta figura. Mira otra.",
      tied: (title) => `Hasta que recibas un «no», tus preguntas son sobre ${title}.`,
    },
    lastQuestion: {
      title: "La última pregunta",
      asked: (name, title) => `${name} preguntó sobre ${title}`,
    },
    lightningBar: {
      title: "Rayos",
      throw: "Lanzar rayo",
      ready: "Preparar rayo",
      cancel: "Listo: cancelar",
      decline: "Ahora no",
      count: "Rayos que lanzas",
      open: (left) => `Interrumpe para pedir una letra o adivinar (tienes ${left})`,
      idle: "Aquí se ve quién lanza un rayo.",
      readied: "Se lanzará en cuanto terminen las preguntas.",
    },
    prompt: {
      yourGo: "¡Te toca!",
      look: (title) => `Ver ${title}`,
      window: "¡Es el momento de lanzar rayos!",
      lastRound: "Otro «no» termina tu turno.",
      yours: {
        move: "Tira el dado o paga gemas.",
        question: "Pregunta o adivina.",
        letter: "Pídele una letra al enano.",
        lightning_use: "Pide una letra o adivina.",
        answer: "Responde con la verdad.",
        verdict: "¿Vale este intento?",
      },
      theirs: {
        move: (name) => `${name} mueve su peón`,
        question: (name) => `${name} está preguntando`,
        letter: (name) => `${name} está con el enano`,
        lightning_use: (name) => `${name} está usando un rayo`,
        answer: (name) => `${name} está respondiendo`,
        verdict: (name) => `${name} juzga un intento`,
      },
    },
    reply: {
      asks: (name, word) => `${name} pregunta sobre tu «${word}»:`,
      guesses: (name, word) => `${name} cree que tu «${word}» es:`,
      reject: "No vale: es sobre la palabra",
      right: "Lo acepto",
      wrong: "No es eso",
    },
    ring: {
      title: "El tablero",
      roll: "Tirar",
      purse: "Tus gemas",
      price: (tile, gems) =>
        plural(gems, { one: `${tile}: paga ${gems} gema`, other: `${tile}: paga ${gems} gemas` }),
    },
    scores: {
      title: "Marcador",
      arrows: "Flechas",
      gems: "Gemas",
      lightning: "Rayos",
      points: "Puntos",
      goal: (goal) => `Meta: ${goal}`,
      next: (points, left) =>
        `${plural(left, { one: "Queda", other: "Quedan" })} ${left}. La próxima: ${points} para quien modeló la figura.`,
    },
    spotlight: {
      worth: (points) => `Vale ${points}`,
      closed: "Cerrada",
      solvedBy: (names) => `Acertada por ${names}`,
    },
    story: {
      title: "La partida hasta ahora",
    },
    tabs: {
      title: "Partes de la mesa",
      spotlight: "Pistas",
      ring: "Tablero",
      scores: "Puntos",
      story: "Jugadas",
    },
    answers: {
      yes: "Sí",
      no: "No",
      possibly: "Puede ser",
      dont_know: "No sé",
    },
    tiles: {
      question: "Pregunta",
      gem: "Gema",
      dragon: "Dragón",
      dwarf: "Enano",
    },
    terms: {
      place: (n, isFromEnd, isSpelled) =>
        `${isSpelled ? "sonido" : "letra"} ${n}${isFromEnd ? " desde el final" : ""}`,
    },
    throwing: {
      lost: "El servidor no respondió a tu lanzamiento, y no se volverá a enviar.",
    },
    throws: {
      thrown: "Rayos lanzados",
    },
  },

  tips: {
    sculpt:
      "Elige una palabra secreta y modélala. Los demás intentarán acertarla: haz una adivinanza, no un retrato.",
    move: "Tira el dado para avanzar, o paga una gema por paso y elige tu casilla. Busca el «?».",
    question:
      "Haz preguntas de sí o no sobre una figura. Adivina antes del segundo «no» o perderás la ocasión.",
    letter:
      "El enano te dice una letra de una palabra. Nadie más la ve, salvo quien modeló la figura.",
    answer: "Te preguntan por tu figura. Responde con la verdad: el segundo «no» termina el turno.",
    verdict: "Este intento no es tu palabra exacta. Tú decides si significa lo mismo.",
    lightning_window:
      "Con un rayo pides una letra o adivinas fuera de turno. Tienes tres para toda la partida.",
    lightning_use: "Cada rayo que lanzaste vale una letra o un intento. Fallar no resta puntos.",
    gem: "Esta casilla te da una gema. Gasta gemas en vez de tirar el dado para caer donde quieras.",
    dragon: "Quien cae en un dragón regala un punto a todos los demás.",
    arrow:
      "¡Acierto! El primero vale 5 y el segundo, 3. Quien modeló la figura solo suma a mitad de partida.",
  },

  game: {
    screen: {
      loading: "Buscando la mesa…",
      deleted: "Esta partida se borró.",
      noStudio: "No se pudo cargar el taller.",
      home: "Volver al inicio",
    },
    adjustments: {
      when: "Los cambios se aplican desde la próxima decisión. La pausa para rayos solo se puede alargar.",
    },
    alerts: {
      title: "Barbarossa",
      allow: "Avisarme con un sonido y una notificación cuando esta pestaña esté en segundo plano",
      mute: "Silenciar",
      yourGo: "¡Te toca!",
      sculpt: "¡A modelar!",
      lightning: "¿Lanzas un rayo?",
    },
    announcements: {
      youHost: "Ahora tienes el papel de anfitrión.",
      tooLate: "Esta partida empezó sin ti, así que solo puedes mirar.",
      gone: {
        left: "Ya no estás en esta partida: la abandonaste.",
        removed: "Ya no estás en esta partida: el anfitrión te expulsó.",
        out_of_time: "Ya no estás en esta partida: se acabó el tiempo para modelar.",
      },
      votedOut: "Ya no estás en esta partida: los demás votaron por expulsarte.",
    },
    catchUp: {
      title: "Desde tu última visita",
      timedOut: (count) =>
        plural(count, {
          one: "Se te acabó el tiempo una vez.",
          other: `Se te acabó el tiempo ${count} veces.`,
        }),
      solved: (count) =>
        plural(count, {
          one: "Tus figuras recibieron una flecha.",
          other: `Tus figuras recibieron ${count} flechas.`,
        }),
      scored: (points) => `Cambio en tus puntos: ${points}.`,
      toYou: "Para ti",
      toOthers: "En la mesa",
      dismiss: "Aceptar",
    },
    chat: {
      messages: "Mensajes",
      message: "Tu mensaje",
      send: "Enviar",
      host: "El anfitrión",
      none: "Aún no hay mensajes. Todos pueden leerlos, también los espectadores.",
      unread: "sin leer",
      unsent: "sin enviar",
    },
    chatTitle: "Chat",
    frame: {
      menu: "Menú",
      sending: "Enviando…",
      offline: "Se perdió la conexión. Reconectando…",
    },
    hostTools: {
      title: "Herramientas del anfitrión",
      end: "Terminar la partida",
      sureToEnd:
        "¿Terminar la partida ahora, para todos? Nadie gana y se revelan todas las palabras.",
      delete: "Borrar la partida",
      sureToDelete: "¿Borrar esta partida y sus figuras, para todos? No se puede deshacer.",
      withdrawals: "Retirar una imagen",
      withdraw: (title) => `Retirar ${title}`,
      sureToWithdraw: (title) =>
        `¿Borrar para siempre la imagen y el modelo de ${title}? Su adivinanza sigue en juego.`,
    },
    moderation: {
      title: "Ocultar o retirar el contenido de alguien",
      about:
        "Ocultar quita su nombre, sus mensajes y sus figuras solo de esta pantalla, y se puede deshacer. Retirar borra sus archivos y textos para todos.",
      hide: "Ocultar",
      show: "Mostrar",
      withdraw: "Retirar",
      vote: "Votar por retirar",
      votes: (names) => `Votos para retirar: ${names}`,
      sure: (name) =>
        `¿Retirar el nombre, las imágenes y los textos de ${name}, para todos? No se puede deshacer.`,
      allAgree: "Todos verán tu voto, y el resto debe estar de acuerdo.",
    },
    reporting: {
      title: "Denunciar a alguien",
      about:
        "La denuncia le llega a quien administra el servidor, no a la mesa. Solo cuenta la primera que hagas contra cada persona.",
      whom: "Persona",
      reason: "¿Qué hizo? (opcional)",
      report: "Denunciar",
      sent: "Quien administra el servidor ya tiene tu denuncia.",
    },
    ruleChanges: {
      change: (rule, was, is) => `${rule}: ${is} (antes: ${was}).`,
    },
  },

  ending: {
    carryOver: {
      play: "Mejor jugar con bots",
      about: "Conservas tus figuras.",
    },
    ending: {
      wins: (names, count) => plural(count, { one: `¡Gana ${names}!`, other: `¡Ganan ${names}!` }),
      over: "Fin de la partida",
      points: (shown, score) => plural(score, { one: `${shown} punto`, other: `${shown} puntos` }),
      penalty: (points) => `incluye ${points} por figuras sin acertar`,
      penalties: (floor) =>
        `Según las reglas de la casa, pierdes 5 puntos por cada figura tuya sin flechas, y 2 si solo tiene una. Nadie baja de ${floor}.`,
      reasons: {
        goal_reached: "Alguien llegó a la meta.",
        arrows_gone: "Se clavó la última flecha.",
        nothing_to_solve: "No queda nada que adivinar.",
        abandoned: "No quedaban suficientes jugadores.",
        event_limit: "La partida llegó a la duración máxima permitida.",
        ended_by_host: "El anfitrión dio por terminada la partida.",
        ended_by_operator: "Quien administra el servidor dio por terminada la partida.",
      },
    },
    rematch: {
      rematch: "Jugar otra vez",
      join: "Unirme a la revancha",
      back: "Volver a la revancha",
      watch: "Ver la revancha",
      begun: "La revancha empezó sin ti.",
      over: "La revancha también terminó.",
      follows: "Esta pantalla pasará a la revancha en menos de un minuto.",
    },
    reveal: {
      title: "Qué era cada figura",
      unsolved: "Nadie la acertó",
      solvedBy: (names) => `Acertada por ${names}`,
      takenFor: (words) => `La confundieron con ${words}`,
    },
  },

  seat: {
    otherDevice: {
      title: "Seguir en otro dispositivo",
      warning: "No compartas este enlace. Quien lo abra jugará en tu lugar y verá tus palabras.",
      link: "Enlace a tu asiento",
      signOut: "Cerrar sesión en otros dispositivos",
      sure: "¿Cerrar la sesión en todos los demás dispositivos? El enlace de arriba y los anteriores dejarán de funcionar.",
      signedOut:
        "Ahora solo este navegador tiene tu asiento, y los enlaces anteriores ya no funcionan.",
    },
    recoverSeat: {
      title: "Recuperar un asiento perdido",
      how: "Si alguien pierde su dispositivo, otros dos jugadores, o un anfitrión que no juega, pueden crearle un enlace nuevo. Se cierra la sesión en su dispositivo anterior y se avisa a todos.",
      nobody: "Todos los demás están en línea.",
      recover: (name) => `Recuperar el asiento de ${name}`,
      agreed: (names, name) =>
        `A favor de recuperar el asiento de ${name}: ${names}. Falta un voto.`,
      inUse: (name) =>
        `${name} estuvo aquí hace menos de un minuto. Vuelve a intentarlo en un minuto.`,
      handOn: (name) => `Dale este enlace solo a ${name}. Muestra sus palabras secretas.`,
      link: (name) => `Enlace al asiento de ${name}`,
      again: (name) =>
        `¿Empezar de nuevo? El enlace que tienes para ${name} dejará de funcionar cuando haya otro.`,
      lost: "¿Perdiste tu asiento? Pide a los demás que toquen «Recuperar un asiento perdido» y abre el enlace que reciban.",
    },
    seatLink: {
      outdated: "Ese enlace a un asiento ya no funciona.",
      replace:
        "Este navegador tiene otro asiento en esta partida. ¿Quieres cambiarlo por el del enlace?",
    },
    signOut: {
      signOut: "Cerrar sesión en esta partida",
      sure: "¿Quieres que este navegador olvide tu asiento? Podrás ver la partida con su enlace, pero no usar el chat ni unirte a la revancha desde aquí.",
    },
  },

  push: {
    controls: {
      offer: "¿Quieres una notificación cuando te toque, incluso con esta página cerrada?",
      accept: "Avísame",
      how: "Ver cómo",
      decline: "No, gracias",
      close: "Cerrar",
      allow: "Avisarme de esta partida cuando la página esté cerrada",
      blocked:
        "Las notificaciones están bloqueadas. Permítelas para este sitio en la configuración del navegador.",
      failed:
        "Este navegador no puede recibir avisos con la página cerrada. Prueba más tarde o usa otro.",
    },
    homeScreen: {
      why: "Un iPhone o iPad solo te avisa desde una app de su pantalla de inicio, y esa app necesita tu asiento.",
      copy: "Copia este enlace y no lo compartas: quien lo abra jugará en tu lugar.",
      link: "Enlace a tu asiento",
      add: "En el navegador, toca «Compartir» y luego «Añadir a pantalla de inicio» (o «Agregar a Inicio»).",
      paste: "Abre Barbarossa desde ahí y pega el enlace en «¿Tienes una invitación?».",
      allow: "Activa las notificaciones en el menú de la partida.",
    },
  },

  session: {
    masking: {
      withdrawn: "[retirado]",
      hidden: "[oculto]",
      player: (n) => `[persona ${n}]`,
    },
  },
};

export default page;
