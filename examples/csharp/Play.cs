// Plays all three seats of a game with NSwag's C# client. Its argument is the server's URL.

using Barbarossa;

var url = new Uri(args.FirstOrDefault() ?? "http://localhost:8787");
var unusedWords = new Queue<string>(
    ["snail", "teapot", "anchor", "cactus", "ladder", "whale", "crown", "boot", "kite"]);
var seats = new Dictionary<string, BarbarossaClient>();
var words = new Dictionary<string, string>();

var anyone = new BarbarossaClient(new HttpClient { BaseAddress = url });
var created = await anyone.CreateGameAsync(
    body: new() { Name = "Red", Settings = new() { Goal = 10, LightningWindowMs = 30_000 } });
var gameId = created.Game.Id;
var host = Sit(created);
Console.WriteLine($"Game {gameId}");

// Nobody can play alone. Read a refusal by its code, and expect codes that you don't know.
try
{
    await host.StartGameAsync(gameId);
}
catch (ApiException<Problem> error)
{
    Console.WriteLine(error.Result.Code == "too_few_players"
        ? "Waiting for two more players"
        : $"Refused with {error.StatusCode} {error.Result.Code}: {error.Result.Detail}");
}

foreach (var name in new[] { "Yellow", "Blue" })
{
    Sit(await anyone.JoinGameAsync(gameId, body: new() { Name = name }));
}
var started = await host.StartGameAsync(gameId);

// Everyone sculpts. This program remembers every word, which makes it a fine guesser.
foreach (var seat in seats.Values)
{
    for (var count = 0; count < started.Game.Board.SculpturesEach; count++)
    {
        var word = unusedWords.Dequeue();
        var added = await seat.AddSculptureAsync(gameId, new() { Word = word });
        using var picture = File.OpenRead("../sculpture.png");
        await seat.UploadImageAsync(gameId, added.Sculpture.Id, picture);
        words[added.Sculpture.Id] = word;
    }
    await seat.FinishSculptingAsync(gameId);
}

// Everyone throws all their lightning in one window, so the die decides who goes first.
foreach (var seat in seats.Values) await seat.ThrowLightningAsync(gameId, body: new() { Count = 3 });

await foreach (var update in host.Follow(gameId))
{
    // One class holds every event. Its type says which fields are set, and may be a new one.
    foreach (var happened in update.Events)
    {
        Console.WriteLine($"Event {happened.Seq}: {happened.Type}");
        if (happened.Type == "lightning_ordered")
        {
            Console.WriteLine($"Roll-off: {string.Join(", ", happened.Order)}");
        }
    }
    if (update.Game.Phase == Phase.Finished) break;
    if (update.HasMore != true) await Decide(update.Game.Waiting);
}

foreach (var player in (await anyone.GetRecordAsync(gameId)).Players)
{
    Console.WriteLine($"{player.Name} scored {player.Score}");
}

// Each seat gets a client that holds its token.
BarbarossaClient Sit(SeatUpdate seat)
{
    var http = new HttpClient { BaseAddress = url };
    http.DefaultRequestHeaders.Authorization = new("Bearer", seat.Token);
    return seats[seat.PlayerId] = new BarbarossaClient(http);
}

// Makes one decision. `waiting` says whose it is, and `legalActions` what they may choose.
async Task Decide(Waiting waiting)
{
    var seat = seats[waiting.PlayerIds.First()];
    switch (waiting.Kind)
    {
        case "move":
            await seat.RollDieAsync(gameId);
            break;
        case "letter" or "lightning_use":
            await seat.AskLetterAsync(
                gameId, new() { SculptureId = await Target(seat, "askLetter"), Position = 1 });
            break;
        case "question" when waiting.NoCount == 0:
            var asked = await Target(seat, "askQuestion");
            await seat.AskQuestionAsync(
                gameId, new() { SculptureId = asked, Text = "Is it bigger than a castle?" });
            break;
        case "question":
            var guessed = await Target(seat, "makeGuess");
            await seat.MakeGuessAsync(gameId, new() { SculptureId = guessed, Word = words[guessed] });
            break;
        case "answer":
            await seat.AnswerQuestionAsync(gameId, waiting.Question.Id, new() { Answer = Answer.No });
            break;
    }
}

async Task<string> Target(BarbarossaClient seat, string operationId)
{
    var game = await seat.GetGameAsync(gameId);
    return game.You.LegalActions.First(action => action.OperationId == operationId).SculptureIds.First();
}
