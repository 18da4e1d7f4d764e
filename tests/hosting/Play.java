import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.regex.Pattern;

/** Plays both classic games with Java's default client, and prints each game's record. */
public class Play {
    static final HttpClient client = HttpClient.newHttpClient();
    static String server, token = "";

    public static void main(String[] arguments) throws Exception {
        server = arguments[0];
        var account = "{\"username\": \"java\", \"password\": \"correct horse\"}";
        token = field("access_token", call("/v1/auth/register", account));
        for (var kind : new String[] {"race", "three_dice"}) {
            var reply = call("/v1/games", "{\"kind\": \"" + kind + "\"}");
            var game = "/v1/games/" + field("id", reply);
            for (int move = 0; field("status", reply).equals("active"); move++) {
                var action = kind.equals("race") ? "/turn" : "/dice/" + (move + 1) + "/roll";
                var options = "{\"expected_move\": " + move + ", \"client_seed\": \"mine\"}";
                reply = call(game + action, options);
            }
            call(game + "/rankings", null);
            System.out.println(call(game + "/record", null));
        }
    }

    static String call(String path, String body) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(server + path));
        request.header("Authorization", "Bearer " + token);
        if (body != null) request.POST(HttpRequest.BodyPublishers.ofString(body));
        var reply = client.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (reply.statusCode() >= 400) throw new IllegalStateException(reply.body());
        return reply.body();
    }

    static String field(String name, String json) {
        var found = Pattern.compile("\"" + name + "\":\"([^\"]*)").matcher(json);
        if (!found.find()) throw new IllegalStateException(name + " is not in " + json);
        return found.group(1);
    }
}
