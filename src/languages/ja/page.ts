import type { Page } from "../en/page";

const page: Page = {
  shared: {
    away: {
      host: (name) => `${name}は離席中です。誰でもボットを追加して開始できます。`,
      lobby: (name) => `${name}は離席中です。席はそのまま残ります。`,
      sculpting: (name) => `${name}は離席中です。ほかの全員の準備ができたら、最長2分だけ待ちます。`,
      playing: (name) => `${name}は離席中のため、持ち時間は毎回5秒です。`,
    },
    clock: {
      left: "残り時間",
      stopped: "タイマー停止中",
      stop: "タイマー停止",
      start: "タイマー再開",
    },
    dialog: {
      close: "閉じる",
    },
    fieldProblem: {
      about: (label, problem) => `${label}：${problem}`,
    },
    header: {
      title: "バルバロッサ",
      language: "言語",
      noLanguage: "その言語を読み込めませんでした。接続を確認して、再読み込みしてください。",
    },
    howToPlay: {
      title: "遊び方",
      intro:
        "簡単すぎず、難しすぎない作品を粘土で作ります。できたら順番に、サイコロを振るか宝石を払ってボードを回り、みんなの作品のお題を当てましょう。",
      question:
        "「いいえ」が2回出るまで、はい・いいえで答えられる質問ができます。それまでに1回だけ、こっそり解答できます。",
      dwarf: "小人が、お題の文字を1つこっそり教えてくれます。",
      gem: "宝石を1個もらえます。宝石1個で1マス進めます。",
      dragon: "ドラゴンが、ほかの全員に1点ずつ配ります。",
      lightning:
        "稲妻チップで割り込むと、文字を聞くか、解答することができます。誰かの質問中は使えません。複数の人が投げたら、サイコロで順番を決めます。",
      arrow:
        "正解すると得点が入り、作品に矢が刺さります。作者は、中盤の矢なら得点、序盤や終盤の矢なら減点です。先にゴールした人か、矢がなくなった時点でトップの人が勝ちです。",
    },
    names: {
      piece: (name, n) => `${name}の作品${n}`,
    },
    notice: {
      dismiss: "OK",
    },
    playerTag: {
      you: "自分",
      bot: "ボット",
      away: "離席",
      offline: "未接続",
      left: "退出",
    },
    problems: {
      offline: "サーバーにつながりません。接続を確認して、もう一度お試しください。",
      too_big: "長すぎます。短くしてください。",
      invalid_request: "空欄か、文字も数字も入っていません。",
      token_replaced: "席のリンクが新しくなったため、このブラウザでは観戦のみできます。",
      join_code_required: "参加コードが未入力か、間違っています。テーブルの誰かに聞いてください。",
      chat_disabled: "ホストがチャットをオフにしています。",
      message_limit_reached: "この席からは、これ以上メッセージを送れません。",
      window_too_short: "割り込みタイムは延ばすことしかできません。",
      network_barred:
        "同じネットワークの人が、このテーブルから外されています。別のテーブルを探してください。",
      player_still_seated: "ゲームが終わるまでは、退出した人にしか使えません。",
      not_host: "ホストだけができる操作です。",
      unauthorized: "このブラウザの席は無効になりました。観戦はできます。",
      seat_removed: "あなたはもうこのゲームに参加していません。観戦はできます。",
      create_secret_required: "ゲームを作るには、このサーバーのパスワードが必要です。",
      game_not_found:
        "このIDのゲームはありません。IDを確認してください。古いゲームは削除されます。",
      no_game_id: "ゲームIDが見つかりません。IDは英数字10文字です。",
      several_game_ids: "ゲームIDが複数あります。1つだけにしてください。",
      game_started: "そのゲームはもう始まっています。観戦はできます。",
      game_finished: "ゲームは終了しました。",
      game_full: "満席です。",
      name_taken: "ほかのプレイヤーと見分けがつかない名前です。別の名前にしてください。",
      color_taken: "その色は先に取られてしまいました。別の色を選んでください。",
      too_many_players: "すでにそれより多くの人が参加しています。",
      edit_limit_reached: "変更できる回数を超えました。このまま続けてください。",
      not_sculpting: "制作時間は終わりました。",
      too_many_sculptures: "作品はもうそろっています。新しく作るには、1つ捨ててください。",
      sculpture_incomplete: "見せるものがない作品があります。手直しするか、捨ててください。",
      word_not_dealt: "このテーブルではホストのお題で作ります。配られた中から選んでください。",
      invalid_clay: "見える部分がありません。粘土を足すか、くぼみを消してください。",
      media_budget_spent: "このゲームには、これ以上画像を保存できません。言葉で説明してください。",
      stale_decision: "操作が届く前にゲームが進みました。画面を確認してください。",
      lightning_locked: "ほかのプレイヤーの質問中は使えません。",
      not_enough_lightning: "稲妻チップが残っていません。",
      no_target: "解答できる作品はもうありません。",
      file_too_large: "ファイルが大きすぎて、このサーバーには送れません。",
      rate_limited: "操作が集中しています。少し待ってから、もう一度お試しください。",
      too_many_streams: "このゲームの観戦者は上限に達しています。",
      stream_replaced: "同じ席を開いている画面が多すぎます。1つ閉じて、再読み込みしてください。",
      unavailable: "サーバーで問題が起きています。少し待ってから、もう一度お試しください。",
    },
    roster: {
      host: "ホスト",
      ready: "✓ 準備OK",
      sculpting: "制作中…",
      leave: "退出",
      remove: "外す",
      vote: "外す投票",
      sureToLeave: "このゲームから退出しますか？元には戻せません。",
      sureToRemove: (name) => `${name}をこのゲームから外しますか？元には戻せません。`,
      sureWithoutCode: (name) =>
        `${name}を外しますか？参加コードがないと、また参加できてしまいます。`,
      mayReturn: "テーブルに参加コードがなければ、外した人もまた参加できます。",
      drawCode: "参加コードを発行",
      sureToVote: (name) =>
        `${name}を外すことに投票しますか？外すと元には戻せません。投票は全員に見え、ほかの全員の同意が必要です。`,
      endsGame: "人数が足りなくなるため、勝者なしでゲーム全体が終了します。",
      votes: (names) => `外すことに賛成：${names}`,
    },
    script: {
      reload: "再読み込み",
    },
    sculptureView: {
      turn: "ドラッグか矢印キーで回せます",
      unseen: "このブラウザでは表示できない3Dモデル",
      withdrawn: "この画像は取り下げられました",
      arrows: (n) => `矢：${n}本`,
    },
    shareLink: {
      qr: (label) => `${label}のQRコード`,
      local:
        "このアドレスは、このパソコンでしか使えません。スマホから参加するには、ネットワーク上でサーバーを動かしてください。",
      copy: "コピー",
      copied: "コピー済み",
    },
    unsavedSeat:
      "このブラウザには席を保存できないため、再読み込みすると席を失います。メニューから席のリンクをコピーしてください。",
    whereabouts: {
      movedOn: "再戦に参加",
      gone: "退出",
    },
  },

  home: {
    example: {
      clay: "軸の上にドームが載った粘土",
      talk: [
        ["食べられますか？", "いいえ"],
        ["雨の日に使いますか？", "はい"],
        ["傘だ！", "+5"],
      ],
    },
    findForm: {
      invited: "招待された方はこちら",
      id: "ゲームIDまたはリンク",
      about: "IDは英数字10文字です。参加コードのあるテーブルでは、このあと入力します。",
      find: "ゲームを探す",
      elsewhere: (server) => `これは${server}のリンクです。ブラウザで直接開いてください。`,
    },
    home: {
      tagline: "こねて謎かけ、当てて勝負。",
      pitch: "秘密のお題を粘土で作り、はい・いいえの質問でみんなのお題を当てましょう。",
      practise: "ボットと練習",
      newcomer: "見習い",
      people: "みんなで遊ぶ",
      count: "3〜6人で遊べます。足りないときはボットを追加しましょう。",
      name: "あなたの名前",
      secret: "サーバーのパスワード",
      make: "ゲームを作る",
      match: "クイックマッチ",
      which:
        "友だちを招待するなら「ゲームを作る」。クイックマッチでは今いる人と同席し、足りない分はボットが入ります。",
      host: "プレイせず進行役になる",
      credit: "クラウス・トイバーのゲームの非公式版です。",
      api: "クライアントを自作する",
    },
    openTables: {
      title: "募集中のテーブル",
      none: "いま募集中の日本語のテーブルはありません。クイックマッチで新しく作れます。",
      unknown: "募集中のテーブルは、いま表示できません。",
      secret: "募集中のテーブルを見るには、サーバーのパスワードが必要です。",
      hosted: (name) => `${name}のテーブル`,
      unhosted: "誰でも歓迎のテーブル",
      seats: (taken, all) => `定員${all}人中${taken}人`,
      soon: "まもなく開始",
    },
    ownGames: {
      title: "あなたのゲーム",
      older: "以前のゲームを表示",
      unknown: "いまは接続できません",
      gone: "このゲームか席はもうありません",
      lobby: "開始前",
      yours: "あなたの番",
      lightning: "稲妻を投げますか？",
      theirs: (names) => `${names}を待っています`,
      underway: "進行中",
      finished: "終了",
      invited: "終了。再戦に参加しましょう！",
      replayed: "終了（再戦あり）",
    },
  },

  lobby: {
    admission: {
      list: "テーブルを公開する",
      listed: "知らない人もトップページから見つけて参加できます。",
      hidden: "参加コードのあるテーブルは公開されません。",
      code: "参加コードを使う",
      coded: "ゲームIDだけでは観戦しかできなくなります。",
      redraw: "コードを再発行",
      isListed: "このテーブルはトップページに公開中で、誰でも参加できます。",
      needsCode: "参加にはコードも必要です。プレイヤーの誰かに聞いてください。",
    },
    assistantInvitation: {
      title: "AIアシスタントを招待",
      connect: "アシスタントの設定で、このコネクタ（MCPサーバー）を追加します：",
      address: "コネクタのアドレス",
      ask: "次に、こう伝えます：",
      message: "アシスタントへのメッセージ",
      request: (link) =>
        `私のバルバロッサ（Barbarossa）のゲームに参加して、最後まで遊んでください： ${link}`,
    },
    dropped: {
      why: "このページがしばらく閉じられていたか、オフラインだったため、席がなくなりました。クイックマッチでは離席中の人を待ちません。",
      again: "もう一度テーブルを探す",
    },
    heldSeats: {
      until: (time) => `${time}まで席を確保`,
      take: "確保された席に着く",
    },
    houseRules: {
      title: "ハウスルール",
      more: "その他のルール",
      seeded: "サイコロの目は固定されていて、誰でも予測できます。",
    },
    invitation: {
      title: "友だちを招待",
      id: "ゲームID",
      code: "参加コード",
      both: "IDでゲームを見つけ、コードで席に着きます。リンクには両方が入っています。",
      link: "このゲームのリンク",
      watch: "みんなで見る画面を開く",
    },
    joinForm: {
      title: "席に着く",
      name: "あなたの名前",
      clay: "粘土の色",
      code: "参加コード",
      aboutCode: "ゲームIDとは別のものです。テーブルの誰かに聞いてください。",
      join: "参加",
      colors: {
        red: "赤",
        yellow: "黄色",
        blue: "青",
        green: "緑",
        purple: "紫",
        orange: "オレンジ",
      },
    },
    lobby: {
      players: (taken, seats) => `プレイヤー ${taken}/${seats}`,
      addBot: "ボットを追加",
      full: "満席のため、観戦のみできます。",
    },
    pace: {
      title: "ペース",
      names: { live: "サクサク", relaxed: "のんびり", correspondence: "数日かけて" },
      about: {
        live: "全員そろって、タイマーつきでテンポよく進めます。",
        relaxed: "毎回、好きなだけ考えられます。",
        correspondence: "何日かかけて遊びます。自分の番が来たかは、トップページでわかります。",
      },
    },
    rules: {
      maxPlayers: { label: "席の数", about: "おすすめは4人です。" },
      goal: { label: "ゴールの点数", about: "少なくすると、ゲームが短くなります。" },
      sculptSeconds: {
        label: "制作時間",
        about: "時間内に作品がそろわなかった人は、ゲームから外れます。",
        words: { 0: "無制限" },
      },
      decisionSeconds: {
        label: "持ち時間",
        about: "過ぎると、自動でサイコロを振るか、パスするか、「わからない」と返事します。",
        words: { 0: "無制限" },
      },
      lightningWindowSeconds: {
        label: "割り込みタイム",
        about:
          "稲妻チップを使うと、手番以外でも解答できます。この時間内に投げたものは同時とみなします。",
        words: { 0: "なし" },
      },
      windowAfterLetter: {
        label: "文字を聞いたあと",
        about: "小人が文字を教えたあとに、割り込みを待つかどうかです。",
        words: { true: "待つ", false: "待たない" },
      },
      lightningLock: {
        label: "割り込み禁止",
        about: "質問しているプレイヤーに、誰も割り込めない期間です。",
        words: { whole_question: "質問中ずっと", second_round: "いいえのあと" },
      },
      judging: {
        label: "惜しい解答",
        about: "同じ意味の言葉や、打ち間違いのある解答の扱いです。",
        words: { sculptor: "作者が判定", automatic: "常に不正解" },
      },
      exactAccents: {
        label: "アクセント記号",
        about: "caféとcafe、BärとBarなどを別の言葉とみなすかどうかです。濁点は常に区別します。",
        words: { false: "省略できる", true: "区別する" },
      },
      unsolvedPenalty: {
        label: "解かれなかった作品",
        about:
          "減点ありの場合、終了時に、正解者のいない作品1つにつき5点、1人だけの作品1つにつき2点を作者が失います。",
        words: { false: "減点なし", true: "減点あり" },
      },
      chat: {
        label: "チャット",
        about: "観戦している人も読めます。",
        words: { true: "オン", false: "オフ" },
      },
      seatRecovery: {
        label: "席の復旧",
        about:
          "ボット以外の2人が同意すると、離席中の人の新しいリンクを作れます。そのリンクからは本人のお題が見えます。",
        words: { true: "できる", false: "できない" },
      },
      startSeconds: {
        label: "自動スタート",
        about: "人数がそろうとカウントダウンします。満席ならすぐに始まります。",
        words: { 0: "しない" },
      },
      fillWithBots: {
        label: "人数が足りないとき",
        about: "カウントダウンの終了時に、足りない分をボットで補うかどうかです。",
        words: { false: "人を待つ", true: "ボットを追加" },
      },
    },
    start: {
      start: "ゲーム開始",
      startWithout: "待たずに開始",
      startsIn: (clock) => `ゲーム開始まで ${clock}`,
      bots: "それまでに人数がそろわなければ、ボットが参加します。",
      needHeld: "前のゲームのプレイヤーを待っています…",
      needMore: "ほかのプレイヤーを待っています。3人から遊べます。",
      needHost: "ホストが始めるのを待っています…",
      matched: "このテーブルにホストはいません。自動で始まります。",
    },
  },

  deck: {
    summary: {
      title: "オリジナルのお題",
      offer: "授業で習う単語など、自分で用意したリストで遊べます。",
      open: "お題リスト",
      remove: "リストを削除",
      size: (shown) => `このテーブルでは、ホストのリスト（${shown}語）を使います。`,
      required: "全員にお題がこっそり配られ、その中から選んで作ります。",
      optional: "全員にお題の候補がこっそり配られます。",
      bots: "ボットはホストのお題を当てられません。作品はボット用のお題で作ります。",
    },
    editor: {
      paste: "リストを貼り付け",
      forms:
        "1行に1語、カンマ区切り、表計算ソフトのセルのどれでも使えます。リストはこのブラウザに保存されます。",
      long: "リストが長いため、ここでは編集できません。",
      clear: "クリア",
      file: "またはファイルを選択",
      required: "このリストのお題だけで作る",
      use: "このリストを使う",
      unreadable: {
        document:
          "表計算ソフトや文書作成ソフト専用のファイルです。中身をコピーしてここに貼り付けるか、「CSV UTF-8」で保存してください。",
        encoding:
          "UTF-8のテキストではありません。「CSV UTF-8」かUTF-8のテキストで保存するか、中身をここに貼り付けてください。",
        json: "JSONのようですが、誤りがあります。カンマやかっこを確認してください。",
        quote: (line) => `${line}行目に余分な引用符があります。削除してください。`,
      },
    },
    layout: {
      running: "セルやカンマの区切りごとに、別のお題にする",
      first: "お題の開始位置",
      column: (n) => `${n}列目`,
      roles: { word: "お題", aliases: "ほかの正解", spelling: "よみ", unused: "使わない" },
      about: "小人は「よみ」から文字を教えます。訳の列は「使わない」にしてください。",
      forms: "お題のセミコロンよりあとの言葉も正解にする",
    },
    preview: {
      count: (shown) => `${shown}語`,
      tooFew: (shown) => `リストには、異なるお題が${shown}語以上必要です。`,
      tooMany: (shown) => `リストに入れられるのは${shown}語までです。`,
      tooLarge: "リストが大きすぎます。一部だけにしてください。",
      more: (shown) => `…ほか${shown}件`,
      skipped: "見出しとして除外",
      duplicates: (shown) => `重複のため1つにまとめたもの：${shown}件`,
      faulty: (shown) => `問題があり除外したもの：${shown}件`,
      line: (n) => `${n}行目`,
      entry: (n) => `${n}件目`,
      faults: {
        noWord: "お題がありません",
        noLetter: "文字も数字もありません",
        tooLong: "長すぎます",
        tooManyAliases: "ほかの正解が多すぎます",
        garbled: "文字化けしています",
      },
    },
    share: {
      dealt: "ホストのリストから配られたお題",
      choose: "まず、配られたお題から1つ選んでください。",
    },
    lesson: {
      ahead: (names) => `${names}がトップでした`,
      aliases: (words) => `ほかの正解：${words}`,
      print: "お題を印刷",
    },
  },

  studio: {
    checks: {
      noClay: "粘土がありません。まず粘土を足してください。",
      noPhoto: "まず写真を選んでください。",
      noDescription: "まず形を説明してください。",
      named: (word) =>
        `説明に「${word}」が入っています。全員に読まれますが、このまま保存しますか？`,
      otherPhoto: (was, word) =>
        `この写真は「${was}」用に選んだものです。「${word}」として保存しますか？`,
    },
    clay: {
      loading: "粘土をこねています…",
      failed: "粘土を読み込めませんでした。再読み込みするか、写真か言葉で作ってください。",
    },
    clockBar: {
      owing: (n) => `時間内にあと${n}個保存しないと、ゲームから外れます。`,
      hurry: (n) => `急いで！あと${n}個保存しないと外れます。「言葉で」が最速です。`,
      enough: "時間になると、このまま提出されます。",
      others: "時間内に作品がそろわない人は、ゲームから外れます。",
    },
    photoPicker: {
      choose: "本物の粘土の写真",
      yours: "あなたの写真",
      unreadable:
        "このブラウザでは、そのファイルを画像として読めません。JPEGかPNGをお試しください。",
    },
    shelf: {
      rework: "手直し",
      bare: "まだ形がありません",
      discard: "捨てる",
      sure: "この作品を捨てますか？",
    },
    studio: {
      making: (n, of) => `作品 ${n}/${of}`,
      reworking: "手直し中",
      made: "これでいいですか？",
      ready: "準備OK",
      first: "最初に準備ができた人から始めます。",
      waiting: "みんなの完成を待っています…",
      yours: "あなたの作品",
      players: "プレイヤー",
    },
    wordPicker: {
      word: "秘密のお題",
      advice: "簡単すぎず、難しすぎず。中盤で当てられるくらいがベストです。",
      noSpelling:
        "よみがないと、小人は漢字をそのまま教えるため、1文字でお題がばれるかもしれません。「詳細設定」で、よみをひらがなで入れましょう。",
      ideas: "お題の候補",
      others: "ほかの候補",
      more: "詳細設定",
      aliases: "ほかに正解とする言葉（「、」で区切る）",
      spelling: "よみ（小人はここから文字を教えます）",
      bringBack: (word) => `「${word}」で入力した設定を使う`,
      description: "形の説明（画像が見えない人用）",
    },
    workbench: {
      media: { clay: "粘土", photo: "写真", words: "言葉で" },
      description: "名前は出さずに、形を説明してください",
      keep: "この作品を保存",
      keepChanges: "変更を保存",
      cancel: "変更をやめる",
      slow: "サーバーから応答がありません。送り直している間も、制作を続けられます。",
      keeping: "保存中…",
      cutShort: "この作品はまだ保存されていません。保存ボタンを押してください。",
    },
  },

  clay: {
    editor: {
      tips: {
        add: "タップでかたまりを足します。ドラッグで粘土から引き出すこともできます。",
        roll: "取っ手やしっぽ、輪をひと筆で描けます。作品を回すには、別の道具を選んでください。",
        move: "かたまりをドラッグして動かします。",
        stretch: "かたまりを引っぱると伸び、ふちを押し込むとつぶれます。",
        carve: "タップでくぼみを、ドラッグで溝を彫ります。",
      },
      turn: "背景をドラッグすると回ります。この向きで作品の画像を作ります。",
      full: (most) => `かたまりを${most}個すべて使いました。足すには1つ消してください。`,
      frozen:
        "このブラウザで粘土を表示できなくなりました。このまま作品を保存するか、ページを再読み込みしてください。",
      viewport: "あなたの粘土",
      held: (n, of) => `かたまり ${n}/${of}`,
      keys: "Enterでかたまりを追加、矢印キーで移動、Shift＋矢印キーで伸ばすかひもの続きを描き、+と−で大きさを変えます。Nで次のかたまり、Tで作品を回転、Deleteで削除、Ctrl＋Zで元に戻します。",
    },
    lumpButtons: {
      size: "大きさ",
      flatten: "つぶす",
      remove: "消す",
      undo: "戻す",
      redo: "やり直す",
      more: "ほかの道具",
    },
    moreButtons: {
      forms: { ball: "球", block: "四角", cylinder: "円柱", cone: "円すい" },
      left: "左に回す",
      right: "右に回す",
      duplicate: "複製",
      mirror: "反転コピー",
      startOver: "最初から",
    },
    toolbar: {
      tools: { add: "足す", roll: "ひも", move: "動かす", stretch: "伸ばす", carve: "彫る" },
      zoomIn: "拡大",
      zoomOut: "縮小",
      reset: "視点を戻す",
    },
  },

  table: {
    actForms: {
      question: "はい・いいえの質問",
      ask: (title) => `${title}に質問`,
      guess: "こっそり解答",
      makeGuess: (title) => `${title}に解答`,
      take: (title) => `${title}の文字`,
      position: "何文字目",
      spelled: "よみの位置",
      from: "数える向き",
      start: "前から",
      end: "後ろから",
    },
    clues: {
      questions: "質問",
      none: "まだ誰も質問していません。",
      secrets: "秘密のヒント",
      noLetter: "なし",
      status: { pending: "…", rejected: "却下", dropped: "返事なし" },
      outcomes: { right: "正解", wrong: "不正解", pending: "…" },
    },
    decision: {
      title: "あなたの選択",
      move: "コマを進める",
    },
    gallery: {
      title: "作品",
    },
    ideas: {
      title: "質問の候補",
      short: "候補",
      choose: "質問を選ぶ",
      onlyThese: "このテーブルのボットにわかるのは、ここにある質問だけです。",
      filter: "質問を検索",
      noMatch: "該当する質問がありません。文字を減らすか、別の言葉で試してください。",
    },
    inquiry: {
      choose: (title) => `${title}を選ぶ`,
      instead: (title) => `${title}に変える`,
      acts: { askQuestion: "質問", askLetter: "文字", makeGuess: "解答" },
      pass: "パス",
      lookFirst: "作品を見てから、1つ選びましょう。",
      notThis: "この作品は選べません。ほかの作品を見てください。",
      tied: (title) => `「いいえ」が出るまで、質問できるのは${title}だけです。`,
    },
    lastQuestion: {
      title: "直前の質問",
      asked: (name, title) => `${name}から${title}への質問`,
    },
    lightningBar: {
      title: "稲妻チップ",
      throw: "稲妻を投げる",
      ready: "稲妻を予約",
      cancel: "予約を解除",
      decline: "見送る",
      count: "投げる枚数",
      open: (left) => `割り込んで文字を聞くか解答（残り${left}枚）`,
      idle: "稲妻を投げた人がここに出ます。",
      readied: "質問が終わったら、すぐに投げます。",
    },
    prompt: {
      yourGo: "あなたの番！",
      look: (title) => `${title}を見る`,
      window: "割り込みタイム！誰でも投げられます",
      lastRound: "次の「いいえ」で手番終了です。",
      yours: {
        move: "サイコロか宝石で進みます。",
        question: "質問か解答をどうぞ。",
        letter: "小人に文字を聞きましょう。",
        lightning_use: "文字を聞くか、解答をどうぞ。",
        answer: "正直に返事をしましょう。",
        verdict: "この解答は正解ですか？",
      },
      theirs: {
        move: (name) => `${name}が移動中`,
        question: (name) => `${name}が質問中`,
        letter: (name) => `${name}が小人を訪問中`,
        lightning_use: (name) => `${name}が稲妻チップを使用中`,
        answer: (name) => `${name}の返事待ち`,
        verdict: (name) => `${name}が解答を判定中`,
      },
    },
    reply: {
      asks: (name, word) => `あなたの「${word}」に、${name}から質問です：`,
      guesses: (name, word) => `あなたの「${word}」に、${name}から解答です：`,
      reject: "却下：文字や字数の質問",
      right: "正解にする",
      wrong: "不正解",
    },
    ring: {
      title: "ボード",
      roll: "振る",
      purse: "あなたの宝石",
      price: (tile, gems) => `${tile}：宝石を${gems}個払う`,
    },
    scores: {
      title: "得点",
      arrows: "矢",
      gems: "宝石",
      lightning: "稲妻",
      points: "得点",
      goal: (goal) => `${goal}点でゴール`,
      next: (points, left) => `残り${left}本。次の矢で作者は${points}点です。`,
    },
    spotlight: {
      worth: (points) => `正解で${points}点`,
      closed: "解答終了",
      solvedBy: (names) => `正解者：${names}`,
    },
    story: {
      title: "これまでの流れ",
    },
    tabs: {
      title: "テーブルの表示",
      spotlight: "ヒント",
      ring: "ボード",
      scores: "得点",
      story: "履歴",
    },
    answers: {
      yes: "はい",
      no: "いいえ",
      possibly: "そうかも",
      dont_know: "わからない",
    },
    tiles: {
      question: "質問",
      gem: "宝石",
      dragon: "ドラゴン",
      dwarf: "小人",
    },
    terms: {
      place: (n, isFromEnd, isSpelled) =>
        `${isSpelled ? "よみの" : ""}${isFromEnd ? "後ろから" : ""}${n}文字目`,
    },
    throwing: {
      lost: "稲妻チップを投げましたが、サーバーから応答がありませんでした。再送はしません。",
    },
    throws: {
      thrown: "投げられた稲妻チップ",
    },
  },

  tips: {
    sculpt: "秘密のお題を決めて、粘土で作ります。みんなが当てるので、似せすぎないのがコツです。",
    move: "サイコロで進むか、1マスにつき宝石を1個払って行き先を選びます。「？」をねらいましょう。",
    question:
      "作品について、はい・いいえの質問をします。解答できるのは、2回目の「いいえ」の前までです。",
    letter: "小人がお題の文字を1つ教えてくれます。ほかの解答者には見えません。",
    answer:
      "あなたの作品への質問です。正直に返事をしましょう。2回目の「いいえ」で相手の手番は終わります。",
    verdict: "お題とぴったり同じではない解答です。同じ意味かどうかは、あなたが判定します。",
    lightning_window:
      "稲妻チップを使うと、手番以外でも文字を聞いたり解答したりできます。1ゲームに3枚だけです。",
    lightning_use:
      "投げたチップ1枚につき、文字を1つ聞くか、1回解答できます。間違えても減点はありません。",
    gem: "宝石のマスでは宝石を1個もらえます。サイコロの代わりに払えば、好きなマスに止まれます。",
    dragon: "誰かがドラゴンのマスに止まると、ほかの全員に1点入ります。",
    arrow: "正解が出ました！1人目は5点、2人目は3点。作者に点が入るのは中盤だけです。",
  },

  game: {
    screen: {
      loading: "テーブルを探しています…",
      deleted: "このゲームは削除されました。",
      noStudio: "制作画面を読み込めませんでした。",
      home: "トップページへ",
    },
    adjustments: {
      when: "変更は次の選択から有効です。割り込みタイムは延ばすことしかできません。",
    },
    alerts: {
      title: "バルバロッサ",
      allow: "このタブを見ていないときは、音と通知で知らせる",
      mute: "音を消す",
      yourGo: "あなたの番です！",
      sculpt: "制作開始です！",
      lightning: "稲妻を投げますか？",
    },
    announcements: {
      youHost: "あなたがホストになりました。",
      tooLate: "このゲームはもう始まっているため、観戦のみできます。",
      gone: {
        left: "あなたはこのゲームから退出しました。",
        removed: "あなたはホストによって、このゲームから外されました。",
        out_of_time: "制作時間が切れたため、あなたはこのゲームから外れました。",
      },
      votedOut: "あなたは投票によって、このゲームから外されました。",
    },
    catchUp: {
      title: "離れていた間の出来事",
      timedOut: (count) => `${count}回、時間切れになりました。`,
      solved: (count) => `あなたの作品に矢が${count}本刺さりました。`,
      scored: (points) => `得点の増減は${points}点です。`,
      toYou: "あなた関連",
      toOthers: "テーブル全体",
      dismiss: "OK",
    },
    chat: {
      messages: "メッセージ",
      message: "あなたのメッセージ",
      send: "送信",
      host: "ホスト",
      none: "メッセージはまだありません。観戦者も含めて全員が読めます。",
      unread: "件未読",
      unsent: "未送信",
    },
    chatTitle: "チャット",
    frame: {
      menu: "メニュー",
      sending: "送信中…",
      offline: "接続が切れました。再接続しています…",
    },
    hostTools: {
      title: "ホスト用メニュー",
      end: "ゲームを終了",
      sureToEnd: "ここでゲーム全体を終了しますか？勝者はなしで、すべてのお題が公開されます。",
      delete: "ゲームを削除",
      sureToDelete: "このゲームと作品を削除しますか？全員が見られなくなり、元には戻せません。",
      withdrawals: "画像の取り下げ",
      withdraw: (title) => `${title}を取り下げる`,
      sureToWithdraw: (title) =>
        `${title}の画像と3Dモデルを完全に削除しますか？お題はゲームに残ります。`,
    },
    moderation: {
      title: "プレイヤーが作ったものの非表示・取り下げ",
      about:
        "非表示は、その人の名前、チャット、作品をこの画面でだけ隠すもので、元に戻せます。取り下げは、その人のファイルと文章を全員の画面から削除します。",
      hide: "非表示",
      show: "表示",
      withdraw: "取り下げ",
      vote: "取り下げに投票",
      votes: (names) => `取り下げに賛成：${names}`,
      sure: (name) => `${name}の名前、画像、文章を全員の画面から取り下げますか？元には戻せません。`,
      allAgree: "投票は全員に見え、ほかの全員の同意が必要です。",
    },
    reporting: {
      title: "プレイヤーを通報",
      about:
        "通報はサーバーの運営者にだけ届き、テーブルの人には知らされません。同じ人への通報は、最初の1回だけが有効です。",
      whom: "プレイヤー",
      reason: "何がありましたか？（任意）",
      report: "通報",
      sent: "サーバーの運営者に通報が届きました。",
    },
    ruleChanges: {
      change: (rule, was, is) => `${rule}：${is}（変更前は${was}）。`,
    },
  },

  ending: {
    carryOver: {
      play: "代わりにボットと遊ぶ",
      about: "作品はそのまま引き継がれます。",
    },
    ending: {
      wins: (names, count) => `${names}の${count > 1 ? "同点優勝" : "勝ち"}です！`,
      over: "ゲーム終了",
      points: (shown) => `${shown}点`,
      penalty: (points) => `解かれなかった作品の${points}点を含む`,
      penalties: (floor) =>
        `ハウスルールにより、作者は矢のない作品1つにつき5点、矢が1本の作品1つにつき2点を失います。得点は${floor}点より下がりません。`,
      reasons: {
        goal_reached: "ゴールした人が出ました。",
        arrows_gone: "最後の矢が刺さりました。",
        nothing_to_solve: "解答できる作品がなくなりました。",
        abandoned: "人数が足りなくなりました。",
        event_limit: "ゲームの長さが上限に達しました。",
        ended_by_host: "ホストがゲームを終了しました。",
        ended_by_operator: "サーバーの運営者がゲームを終了しました。",
      },
    },
    rematch: {
      rematch: "もう一度遊ぶ",
      join: "再戦に参加",
      back: "再戦に戻る",
      watch: "再戦を観戦",
      begun: "再戦はもう始まっています。",
      over: "再戦も終了しました。",
      follows: "この画面は1分以内に再戦へ切り替わります。",
    },
    reveal: {
      title: "答え合わせ",
      unsolved: "正解者なし",
      solvedBy: (names) => `正解者：${names}`,
      takenFor: (words) => `はずれた解答：${words}`,
    },
  },

  seat: {
    otherDevice: {
      title: "別の端末で続ける",
      warning:
        "このリンクは誰にも教えないでください。開いた人はあなたとしてプレイでき、お題も見えます。",
      link: "あなたの席のリンク",
      signOut: "ほかの端末をログアウト",
      sure: "ほかの端末をすべてログアウトさせますか？上のリンクも、それより古いリンクも使えなくなります。",
      signedOut:
        "あなたの席を使えるのは、このブラウザだけになりました。古いリンクはもう使えません。",
    },
    recoverSeat: {
      title: "席を復旧する",
      how: "端末をなくした人がいたら、ほかのプレイヤー2人か、進行役のホストが新しいリンクを作れます。元の端末はログアウトされ、全員に知らされます。",
      nobody: "ほかの人は全員接続しています。",
      recover: (name) => `${name}の席を復旧`,
      agreed: (names, name) =>
        `${names}が${name}の席の復旧に同意しました。あと1人の同意が必要です。`,
      inUse: (name) => `${name}は1分以内に接続していました。1分後にもう一度お試しください。`,
      handOn: (name) => `このリンクは${name}だけに渡してください。本人のお題が見えます。`,
      link: (name) => `${name}の席のリンク`,
      again: (name) =>
        `やり直しますか？新しいリンクができると、いま持っている${name}のリンクは使えなくなります。`,
      lost: "席に戻れないときは、ほかの人に「席を復旧する」を押してもらい、できたリンクを開いてください。",
    },
    seatLink: {
      outdated: "その席のリンクはもう使えません。",
      replace:
        "このブラウザは、このゲームの別の席を使っています。その席を手放して、リンクの席に移りますか？",
    },
    signOut: {
      signOut: "このゲームからログアウト",
      sure: "このブラウザから席の情報を消しますか？ゲームはリンクから見られますが、ここからチャットや再戦への参加はできなくなります。",
    },
  },

  push: {
    controls: {
      offer: "このページを閉じていても、自分の番になったら通知を受け取りますか？",
      accept: "受け取る",
      how: "設定方法を見る",
      decline: "受け取らない",
      close: "閉じる",
      allow: "ページを閉じていても、このゲームの通知を受け取る",
      blocked: "通知が許可されていません。ブラウザの設定で、このサイトの通知を許可してください。",
      failed:
        "このブラウザでは、ページを閉じている間の通知を受け取れません。あとで試すか、別のブラウザをお使いください。",
    },
    homeScreen: {
      why: "iPhoneやiPadでは、ホーム画面に追加したアプリからしか通知が届きません。そのアプリに席を引き継ぎましょう。",
      copy: "このリンクをコピーします。開いた人はあなたとしてプレイできるので、誰にも教えないでください。",
      link: "あなたの席のリンク",
      add: "ブラウザで「共有」、「ホーム画面に追加」の順にタップします。",
      paste: "ホーム画面からBarbarossaを開き、「招待された方はこちら」にリンクを貼り付けます。",
      allow: "ゲームのメニューで通知をオンにします。",
    },
  },

  session: {
    masking: {
      withdrawn: "［取り下げ済み］",
      hidden: "［非表示］",
      player: (n) => `［プレイヤー${n}］`,
    },
  },
};

export default page;
