package colletta.sdk;

import colletta.sdk.CollettaException.Kind;
import colletta.sdk.Models.Approval;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

/** Speaks the JSON envelope, and repeats a request that got no answer from the server. */
final class Transport {
    private static final MediaType JSON = MediaType.parse("application/json");
    private static final long LARGEST_REPLY = 8 << 20;
    /** The server holds a reply back for at most a minute. */
    private static final long LONG_POLL_SECONDS = 75;

    private final HttpUrl url;
    private final String dom;
    private final String app;
    private final int retries;
    private final long firstPauseMillis;
    private final OkHttpClient http;
    private final OkHttpClient patientHttp;

    Transport(HttpUrl server, String dom, String app, int retries, long firstPauseMillis, OkHttpClient http) {
        this.url = server.newBuilder().addPathSegment("json").build();
        this.dom = dom;
        this.app = app;
        this.retries = retries;
        this.firstPauseMillis = firstPauseMillis;
        // A redirect must not take a PIN to another host.
        this.http = http.newBuilder().followRedirects(false).build();
        this.patientHttp = this.http.newBuilder()
                .readTimeout(LONG_POLL_SECONDS, TimeUnit.SECONDS).callTimeout(0, TimeUnit.SECONDS).build();
    }

    /** Returns the header of a reply that is no failure. */
    JsonElement send(String srv, String op, JsonObject header, String sid, String rid, Cancellation cancellation)
            throws CollettaException {
        JsonObject req = new JsonObject();
        req.addProperty("dom", dom);
        req.addProperty("app", app);
        req.addProperty("srv", srv);
        req.addProperty("op", op);
        req.addProperty("rid", rid);
        if (sid != null) {
            req.addProperty("sid", sid);
        }
        req.add("header", header);
        JsonObject envelope = new JsonObject();
        envelope.add("req", req);
        Request request = new Request.Builder().url(url).post(RequestBody.create(JSON, envelope.toString()))
                .header("Accept-Language", Locale.getDefault().toLanguageTag()).build();

        OkHttpClient client = header.has("wait") ? patientHttp : http;
        for (int attempt = 0; ; attempt++) {
            try {
                return headerOf(exchange(client.newCall(request), cancellation), op);
            } catch (CollettaException error) {
                if (attempt >= retries || error.kind() != Kind.NO_NETWORK && error.kind() != Kind.SERVER_DOWN) {
                    throw error;
                }
                // The spread keeps phones from all coming back at the same moment.
                cancellation.pause((long) (firstPauseMillis * Math.pow(2, attempt) * (0.75 + Math.random() / 2)));
            }
        }
    }

    private static String exchange(okhttp3.Call request, Cancellation cancellation) throws CollettaException {
        cancellation.watch(request);
        try (Response response = request.execute()) {
            int status = response.code();
            if (status >= 500 || status == 408 || status == 429) {
                throw new CollettaException(Kind.SERVER_DOWN, "The server is not available (HTTP " + status + ").");
            } else if (status != 200) {
                throw new CollettaException(Kind.UNREADABLE_REPLY, "The reply had the HTTP status " + status + ".");
            } else if (response.body().source().request(LARGEST_REPLY + 1)) {
                throw CollettaException.unreadable();
            }
            return response.body().string();
        } catch (IOException cause) {
            cancellation.check();
            throw new CollettaException(Kind.NO_NETWORK, "The server could not be reached.", cause);
        } finally {
            cancellation.release(request);
        }
    }

    private static JsonElement headerOf(String reply, String op) throws CollettaException {
        JsonElement res;
        try {
            res = Json.member(JsonParser.parseString(reply), "res");
        } catch (JsonParseException mayQuoteTheReply) {
            throw CollettaException.unreadable();
        }
        JsonElement header = Json.member(res, "header");
        if (!Json.member(header, "err").isJsonNull()) {
            throw failure(header);
        } else if (!header.isJsonObject() || !op.equals(text(res, "op"))) {
            throw CollettaException.unreadable();
        }
        return header;
    }

    private static CollettaException failure(JsonElement header) {
        String code = text(header, "err");
        Approval approval = Json.read(Json.member(header, "approval"), Approval.class);
        Kind kind = "APPROVAL_REQUIRED".equals(code) ? Kind.APPROVAL_REQUIRED
                : "INTERNAL_ERROR".equals(code) || "UNAVAILABLE".equals(code) ? Kind.SERVER_DOWN : Kind.REFUSED;
        if (code == null || kind == Kind.APPROVAL_REQUIRED && approval == null) {
            return CollettaException.unreadable();
        }
        String message = text(header, "message");
        Long retryAfterSeconds = Json.read(Json.member(header, "retryAfterSeconds"), Long.class);
        return new CollettaException(kind, message == null ? code : message)
                .with(code, text(header, "field"), retryAfterSeconds, approval);
    }

    private static String text(JsonElement object, String name) {
        return Json.read(Json.member(object, name), String.class);
    }
}
