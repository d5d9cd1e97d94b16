using System.Net.ServerSentEvents;
using System.Text.Json;
using Barbarossa;

static class Following
{
    /// <summary>Yields each update once. The server closes a stream now and then.</summary>
    public static async IAsyncEnumerable<GameUpdate> Follow(this BarbarossaClient client, string gameId)
    {
        var after = 0;
        while (true)
        {
            using var response = await client.StreamGameAsync(gameId, after: after);
            await foreach (var message in SseParser.Create(response.Stream).EnumerateAsync())
            {
                if (message.EventType == "close")
                {
                    var reason = JsonSerializer.Deserialize<StreamClose>(message.Data).Reason;
                    if (reason == "reconnect") break;
                    throw new IOException($"The stream was closed: {reason}");
                }
                var update = JsonSerializer.Deserialize<GameUpdate>(message.Data);
                if (update.Events.Count == 0) continue;
                after = update.Game.Version;
                yield return update;
            }
        }
    }
}
